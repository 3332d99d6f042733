import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, parse } from 'node:path';
import { installedApp, type Program } from '../src-main/platform/desktop-install.ts';
import { stablePath } from '../src-main/platform/executables.ts';
import type { Paths } from '../src-main/platform/paths.ts';
import { nodeProblem, programFile } from '../src-main/platform/program.ts';

export interface Starting {
  /** True once the process is gone. It also exits at once if another host has the lock. */
  ended: boolean;
  /** Its error message, if it refused to start. */
  problem: string | null;
  /** Stops watching it. */
  release(): void;
}

/** The extension for Claude Desktop, and the launcher on Windows, hold the bridge alone. */
const hasOwnHost = (): boolean => existsSync(programFile('host.cjs'));

/** Whether a host that this bridge starts is of its own version. */
export function canStartOwnHost(): boolean {
  return hasOwnHost() && !nodeProblem();
}

const noApp =
  'Inked keeps memories in its desktop app, which was not found on this computer; ask the user to install the Inked app and open it once, then try again.';

/** The host to start, or why there is none. */
function findHost(paths: Paths): Program | string {
  if (!hasOwnHost()) return installedApp(paths) ?? noApp;
  return nodeProblem() ?? { node: stablePath(process.execPath), dist: programFile('.') };
}

/** Starts the windowless host, detached, so that it outlives this client. */
export function startWindowlessHost(paths: Paths): Starting {
  const host = findHost(paths);
  if (typeof host === 'string') return { ended: true, problem: host, release() {} };

  const child = spawn(host.node, [join(host.dist, 'host.cjs')], {
    // Staying in the client's folder would keep it from being removed or unmounted.
    cwd: parse(homedir()).root,
    env: { ...process.env, INKED_HOME: paths.home, INKED_MODELS: paths.models },
    detached: true,
    windowsHide: true,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  child.unref();

  let said = '';
  const starting: Starting = { ended: false, problem: null, release: () => child.stderr.destroy() };
  child.stderr.setEncoding('utf8').on('data', (text: string) => (said += text));
  child.on('error', (error) => {
    starting.ended = true;
    starting.problem = `Inked could not start its host (${error.message}); run "inked doctor".`;
  });
  child.on('close', (code) => {
    starting.ended = true;
    if (!code) return;
    const sentence = said.split('\n').findLast((line) => line.startsWith('Inked '));
    starting.problem ??=
      sentence ?? `Inked's host ended with code ${code} as it started; run "inked doctor".`;
  });
  return starting;
}
