import { spawn } from 'node:child_process';
import type { Subprocess } from './environment.ts';
import { nodePath } from './launcher.ts';

/** Runs a built file in a real Node. Not with fork(), which the packaged app's fuses forbid. */
export function forkNode(file: string, env: NodeJS.ProcessEnv): Subprocess {
  const child = spawn(nodePath() ?? process.execPath, [file], {
    env,
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    windowsHide: true,
  });
  return {
    send: (message) => child.send(message as object, () => {}),
    onMessage: (listener) => child.on('message', listener),
    onExit: (listener) => child.on('exit', listener).on('error', () => listener(-1)),
    stderr: child.stderr,
    pid: () => child.pid,
    kill: () => child.kill('SIGKILL'),
  };
}
