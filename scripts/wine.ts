// Runs the tests of the windowless part in a real Windows Node, under Wine.
// usage: npm run e2e:wine [-- ARGUMENTS OF PLAYWRIGHT]
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const root = resolve(import.meta.dirname, '..');
const nodeFolder = join(root, '.runtime', 'windows-node');
const node = join(nodeFolder, 'node.exe');

function need(program: string, remedy: string): void {
  if (spawnSync(program, ['--version']).status === 0) return;
  console.error(`This needs ${program}; ${remedy}`);
  process.exit(1);
}

function installWindowsNode(): void {
  if (fs.existsSync(node)) return;
  need('micromamba', `install it, or put the node.exe from https://nodejs.org in ${nodeFolder}.`);
  fs.rmSync(nodeFolder, { recursive: true, force: true });
  const source = ['--platform', 'win-64', '--override-channels', '-c', 'conda-forge'];
  execFileSync('micromamba', ['create', '-y', '-p', nodeFolder, ...source, 'nodejs=22']);
}

/** npm installs only this system's build of sqlite-vec. better-sqlite3 holds them all. */
function installWindowsSqliteVec(scratch: string): void {
  const modules = join(root, 'node_modules');
  const folder = join(modules, 'sqlite-vec-windows-x64');
  if (fs.existsSync(join(folder, 'package.json'))) return;
  const { version } = JSON.parse(fs.readFileSync(join(modules, 'sqlite-vec/package.json'), 'utf8'));
  const options = { cwd: scratch, encoding: 'utf8' } as const;
  const packed = execFileSync('npm', ['pack', '-s', `sqlite-vec-windows-x64@${version}`], options);
  fs.mkdirSync(folder, { recursive: true });
  execFileSync('tar', ['-xzf', packed.trim(), '-C', folder, '--strip-components=1'], options);
}

/** Windows Node cannot write to a Linux pipe, so its output is relayed from a file. */
async function runRelayed(args: string[], env: NodeJS.ProcessEnv, log: string): Promise<number> {
  const [input, output] = [fs.openSync('/dev/null', 'r'), fs.openSync(log, 'w')];
  const child = spawn('wine', args, { cwd: root, env, stdio: [input, output, output] });
  const relay = spawn('tail', ['-f', '-c', '+1', `--pid=${child.pid}`, log], { stdio: 'inherit' });
  const [[code]] = await Promise.all([once(child, 'exit'), once(relay, 'exit')]);
  return code ?? 1;
}

need('wine', 'on Debian: sudo apt-get install --no-install-recommends wine wine64');
installWindowsNode();

const scratch = fs.mkdtempSync(join(tmpdir(), 'inked-wine-'));
// Wine passes its environment on, so it gets only this.
const env = {
  PATH: process.env.PATH,
  HOME: scratch,
  WINEPREFIX: join(scratch, 'prefix'),
  WINEDEBUG: '-all',
  // Otherwise a new prefix offers to download Mono and Gecko.
  WINEDLLOVERRIDES: 'mscoree,mshtml=',
  // The temporary folder, and with it every test's home, gets a space and accents in its path.
  USER: 'Zoë Müller',
  LANG: 'C.UTF-8',
  INKED_NO_ELECTRON: '1',
};
// Ctrl+C ends Wine, and the clean-up below must still run.
process.on('SIGINT', () => {});
try {
  installWindowsSqliteVec(scratch);
  // A new prefix claims a Windows that is too old for Node.
  execFileSync('wine', ['winecfg', '-v', 'win10'], { env, stdio: 'ignore' });
  const playwright = ['node_modules/playwright/cli.js', 'test', '-c', 'e2e/wine.config.ts'];
  const args = [node, ...playwright, ...process.argv.slice(2)];
  process.exitCode = await runRelayed(args, env, join(scratch, 'output.txt'));
} finally {
  for (const killThenWait of ['-k', '-w']) spawnSync('wineserver', [killThenWait], { env });
  fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
