import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };

export const version: string = manifest.version;

/** Tests run the source, and start the built programs from it. */
const folder = import.meta.filename.endsWith('.ts')
  ? join(import.meta.dirname, '..', '..', 'dist')
  : import.meta.dirname;

/** Plain Node cannot read app.asar, so the packaged app has a copy of the programs beside it. */
const unarchived = folder.replace(/app\.asar[\\/](?=dist$)/, '');
const forWindow = /^(renderer|icons|preload)\b/;

/** A built file, such as `host.cjs`. */
export function programFile(name: string): string {
  return join(forWindow.test(name) ? folder : unarchived, name);
}

/** Says what to do if this Node is too old for the store, on which SQLite would crash. */
export function nodeProblem(nodeVersion: string = process.versions.node): string | null {
  return Number.parseInt(nodeVersion) >= 22
    ? null
    : `Inked needs Node 22 or newer, and this is Node ${nodeVersion}; install a current Node from https://nodejs.org, or open the Inked app.`;
}

export function isNewer(one: string, other: string): boolean {
  const [a = [], b = []] = [one, other].map((text) =>
    text.split('.').map((part) => Number.parseInt(part)),
  );
  return (a.map((part, at) => part - (b[at] ?? 0)).find(Boolean) ?? 0) > 0;
}
