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
  home: string;
  paths: Paths;
  bridge: string;
  env: Record<string, string>;
  /** Runs `inked ARGS` and gives what it printed. */
  inked(...args: string[]): Promise<string>;
  /** The same, with standard input and more variables. */
  piped(input: string, args: string[], env?: Record<string, string>): Promise<string>;
  processes(): Promise<Running[]>;
}

export function createSite(): Site {
  const root = resolve(import.meta.dirname, '..');
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'inked-stress-')));
  const dist = join(folder, 'dist');
  const bridge = join(dist, 'inked.cjs');
  cpSync(join(root, 'dist'), dist, { recursive: true });
  symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'));
  const home = join(folder, 'home');
  mkdirSync(home);
  const env = {
    ...(process.env as Record<string, string>),
    HOME: home,
    CLAUDE_CONFIG_DIR: join(home, '.claude'),
    INKED_HOME: join(home, '.inked'),
    INKED_IDLE_SECONDS: '10',
  };
  const piped: Site['piped'] = async (input, args, more) => {
    const running = run(process.execPath, [bridge, ...args], { env: { ...env, ...more } });
    running.child.stdin?.on('error', () => {}).end(input);
    return (await running).stdout;
  };
  return {
    folder,
    home,
    piped,
    paths: dataPaths(env),
    bridge,
    env,
    inked: (...args) => piped('', args),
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
