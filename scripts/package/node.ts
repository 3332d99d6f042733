// Copies the Node that runs the build, so that the app's users need none.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** What every Linux that can run Electron has. */
const onEveryLinux = /^\/(usr\/)?lib\w*\/(.*\/)?(ld-|lib(c|m|dl|rt|pthread|stdc\+\+|gcc_s)\.so)/;
const onEveryMac = /^\/(usr\/lib|System)\//;

/** The paths of the libraries that a program loads, beyond the system's own. */
function librariesOf(program: string): string[] {
  if (process.platform === 'win32') return [];
  const [tool, args, line, common] =
    process.platform === 'darwin'
      ? ['otool', ['-L', program], /^\t(.+) \(compatibility/gm, onEveryMac]
      : ['ldd', [program], /=> (.+?)(?: \(0x|$)/gm, onEveryLinux];
  const listed = execFileSync(tool, args, { encoding: 'utf8', env: { PATH: process.env.PATH } });
  return [...listed.matchAll(line)]
    .map(([, path = '']) => path)
    .filter((path) => !common.test(path));
}

/** conda keeps each package's licences in its cache, not beside its files. */
function copyLicences(prefix: string, libraries: string[], folder: string): void {
  if (existsSync(join(prefix, 'LICENSE'))) cpSync(join(prefix, 'LICENSE'), join(folder, 'LICENSE'));
  const records = join(prefix, 'conda-meta');
  if (!existsSync(records)) return;
  const taken = libraries.map((path) => `lib/${basename(path)}`);
  for (const name of readdirSync(records).filter((file) => file.endsWith('.json'))) {
    const record = JSON.parse(readFileSync(join(records, name), 'utf8'));
    const licences = join(record.extracted_package_dir ?? '', 'info', 'licenses');
    if (taken.some((path) => record.files.includes(path)) && existsSync(licences)) {
      cpSync(licences, join(folder, 'licenses', record.name), { recursive: true });
    }
  }
}

export function stageNode(folder: string): void {
  const source = realpathSync(process.execPath);
  const windows = process.platform === 'win32';
  const node = join(folder, 'bin', windows ? 'node.exe' : 'node');
  cpSync(source, node);

  const libraries = librariesOf(source);
  for (const path of libraries.filter(existsSync)) {
    cpSync(realpathSync(path), join(folder, 'lib', basename(path)));
  }
  const outside = librariesOf(node).filter((path) => !path.startsWith(realpathSync(folder)));
  if (outside.length) {
    throw new Error(
      `${source} cannot be moved away from ${outside[0]}; package with a Node from https://nodejs.org.`,
    );
  }
  copyLicences(windows ? dirname(source) : dirname(dirname(source)), libraries, folder);
}
