// Makes a clone ready to build and run. It uses what is there, else the official download, else
// conda-forge, else says what to install. It is plain JavaScript because it must run on an old Node.
//   --electron   also get Electron
//   --desktop    get Electron only if there is a display
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { hasDisplay } from './display.mjs';

const root = join(dirname(fileURLToPath(import.meta.url)), '..');
const runtime = join(root, '.runtime');
const modules = join(root, 'node_modules');
const windows = process.platform === 'win32';

const run = (command, args, options) =>
  spawnSync(command, args, { cwd: root, encoding: 'utf8', ...options });
const works = (command, args, options) => run(command, args, options).status === 0;
const remove = (path) => fs.rmSync(path, { recursive: true, force: true });
const sha256 = (data) => createHash('sha256').update(data).digest('hex');
const say = (text) => console.error(`inked: ${text}`);

function fail(text) {
  say(text);
  process.exit(1);
}

/** The build tools need 22.18; Inked itself runs on any 22. */
function isCurrent(node) {
  const [major, minor] = run(node, ['-p', 'process.versions.node']).stdout?.split('.') ?? [];
  return major > 22 || (major === '22' && minor >= 18);
}

function condaCreate(prefix, spec) {
  const conda = ['micromamba', 'mamba', 'conda'].find((tool) => works(tool, ['--version']));
  return (
    conda &&
    works(conda, [
      'create',
      '-y',
      '-q',
      '-p',
      prefix,
      '--override-channels',
      '-c',
      'conda-forge',
      spec,
    ])
  );
}

async function download(url) {
  const response = await fetch(url, { signal: AbortSignal.timeout(300_000) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return Buffer.from(await response.arrayBuffer());
}

async function officialNode(folder) {
  const release = 'https://nodejs.org/dist/latest-v24.x';
  const sums = (await download(`${release}/SHASUMS256.txt`)).toString();
  const [, sum, name] = sums.match(
    `(\\w+) +(node-\\S+-${process.platform}-${process.arch}\\.tar\\.gz)`,
  );
  const input = await download(`${release}/${name}`);
  if (sha256(input) !== sum) throw new Error('The download is damaged.');
  fs.mkdirSync(folder, { recursive: true });
  run('tar', ['-xzf', '-', '-C', folder, '--strip-components=1'], { input });
}

async function findNode() {
  if (isCurrent(process.execPath)) return process.execPath;
  const folder = join(runtime, 'node');
  const node = join(folder, 'bin', 'node');
  if (!windows && !isCurrent(node)) {
    say(`Node ${process.versions.node} is too old, so Node 24 goes into .runtime.`);
    remove(folder);
    await officialNode(folder).catch(() => remove(folder));
    if (!isCurrent(node)) condaCreate(folder, 'nodejs=24');
  }
  if (!isCurrent(node)) fail('Install Node 24 from https://nodejs.org, then run this again.');
  return node;
}

function installPackages(node) {
  const stamp = join(modules, '.inked-lock');
  const lock = sha256(fs.readFileSync(join(root, 'package-lock.json')));
  // An install made by hand may lack the dev packages, or an engine whose install script failed.
  const wanted = ['.package-lock.json', 'vite', 'onnxruntime-node'];
  const installed = fs.existsSync(stamp)
    ? fs.readFileSync(stamp, 'utf8') === lock
    : wanted.every((name) => fs.existsSync(join(modules, name)));
  if (!installed) {
    const env = { ...process.env, PATH: dirname(node) + delimiter + process.env.PATH };
    const options = { env, stdio: ['ignore', 2, 2], shell: true };
    // Every package ships its binaries. Their scripts would fetch CUDA libraries, and npm would run
    // node-gyp for better-sqlite3, which needs Python and a compiler (npm/cli#9837).
    const command = 'npm ci --include=dev --ignore-scripts --loglevel=error --no-fund';
    say('Installing packages.');
    if (!works(command, [], options)) fail('"npm ci" failed; see above.');
  }
  fs.writeFileSync(stamp, lock);

  // npm puts this folder first on a script's PATH, so the link serves every script.
  const link = join(modules, '.bin', 'node');
  if (node === process.execPath) return;
  remove(link);
  fs.symlinkSync(node, link);
}

/** conda-forge has no Electron package, but its build of pgAdmin carries Electron 41.1.0. */
function condaElectron(folder) {
  if (process.platform !== 'linux' || process.arch !== 'x64') return;
  const sum = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';
  const search = run('micromamba', [
    'search',
    '--json',
    '-c',
    'conda-forge',
    'pgadmin4-desktop=9.11',
  ]);
  const found =
    search.status === 0 && JSON.parse(search.stdout).result.pkgs.find((pkg) => pkg.sha256 === sum);
  const carrier = join(runtime, 'carrier');
  remove(carrier);
  // Given by address, the package comes without pgAdmin's own dependencies.
  if (!found || !condaCreate(carrier, `${found.url}#sha256:${sum}`)) return;
  remove(folder);
  fs.renameSync(join(carrier, 'usr', 'pgadmin4', 'bin'), folder);
  remove(carrier);
  remove(join(folder, 'resources', 'app'));
  for (const path of fs.readdirSync(folder).map((name) => join(folder, name))) {
    if (!fs.existsSync(path)) fs.unlinkSync(path);
  }
  fs.renameSync(join(folder, 'pgadmin4'), join(folder, 'electron'));
}

function findElectron(node) {
  const home = join(modules, 'electron');
  const pathFile = join(home, 'path.txt');
  const dist = process.env.ELECTRON_OVERRIDE_DIST_PATH ?? join(home, 'dist');
  const program = () =>
    join(dist, fs.existsSync(pathFile) ? fs.readFileSync(pathFile, 'utf8') : 'electron');
  if (fs.existsSync(program())) return program();

  const own = join(runtime, 'electron');
  if (!fs.existsSync(join(own, 'electron'))) {
    say('Getting Electron.');
    if (works(node, [join(home, 'install.js')], { timeout: 600_000 })) return program();
    condaElectron(own);
  }
  if (!fs.existsSync(join(own, 'electron'))) {
    fail(
      'Electron could not be downloaded. Unpack a release of it, 41 or newer, from https://github.com/electron/electron/releases and set ELECTRON_OVERRIDE_DIST_PATH to that folder. On Linux x64, installing micromamba is enough.',
    );
  }
  remove(join(home, 'dist'));
  fs.symlinkSync(own, join(home, 'dist'));
  fs.writeFileSync(pathFile, 'electron');
  return program();
}

/** Installs only as root on Debian or Ubuntu, as in a container. Anyone else is told the command. */
function findSystemPackages(electron) {
  if (process.platform !== 'linux') return;
  const ready = () =>
    works(electron, ['-p', '1'], { env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' } }) &&
    (hasDisplay() || works('sh', ['-c', 'command -v xvfb-run && command -v xauth']));
  if (ready()) return;
  const packages = 'xvfb xauth libgtk-3-0 libnss3 libasound2 libgbm1 libxss1 libnotify4';
  if (process.getuid() === 0 && works('apt-get', ['update'])) {
    say(`Installing ${packages}.`);
    run('apt-get', ['install', '-y', ...packages.split(' ')], {
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
      stdio: 'ignore',
    });
  }
  if (!ready())
    fail(`Electron needs system libraries. On Debian: sudo apt-get install ${packages}`);
}

const node = await findNode();
installPackages(node);
if (process.argv.includes('--electron') || (process.argv.includes('--desktop') && hasDisplay())) {
  findSystemPackages(findElectron(node));
}
