import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { dataPaths, type Paths } from '../src-main/platform/paths.ts';

const run = promisify(execFile);

export interface Running {
  pid: number;
  /** The built file that it runs, such as `host.cjs`. */
  program: string;
  mebibytes: number;
}

/** A scratch home with its own copy of the build, so that a path tells its processes apart. */
export interface Site {
  folder: string;
  paths: Paths;
  bridge: string;
  env: Record<string, string>;
  /** Runs `inked ARGS` and gives what it printed. */
  inked(...args: string[]): Promise<string>;
  processes(): Promise<Running[]>;
}

export function createSite(): Site {
  const root = resolve(import.meta.dirname, '..');
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'inked-stress-')));
  const dist = join(folder, 'dist');
  const bridge = join(dist, 'inked.cjs');
  cpSync(join(root, 'dist'), dist, { recursive: true });
  symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'));
  mkdirSync(join(folder, 'home'));
  const env = {
    ...(process.env as Record<string, string>),
    HOME: join(folder, 'home'),
    INKED_HOME: join(folder, 'home', '.inked'),
    INKED_IDLE_SECONDS: '10',
  };
  return {
    folder,
    paths: dataPaths(env),
    bridge,
    env,
    inked: async (...args) => (await run(process.execPath, [bridge, ...args], { env })).stdout,
    async processes() {
      const { stdout } = await run('ps', ['-A', '-ww', '-o', 'pid=,rss=,args=']);
      return stdout.split('\n').flatMap((line) => {
        const [command = '', file] = line.split(`${dist}/`);
        if (!file) return [];
        const [pid = 0, kibibytes = 0] = command.trim().split(/\s+/).map(Number);
        return { pid, program: file.replace(/ .*/, ''), mebibytes: kibibytes / 1024 };
      });
    },
  };
}
