// Where the packaged desktop app keeps its Node and its programs, and how a bridge finds them.
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Paths } from './paths.ts';

export interface Program {
  node: string;
  /** The folder of the built files. */
  dist: string;
}

export const nodeName = process.platform === 'win32' ? 'node.exe' : 'node';

/** Null unless this is the resources folder of a packaged app. */
export function programIn(resources: string): Program | null {
  const program = { node: join(resources, 'node', 'bin', nodeName), dist: join(resources, 'dist') };
  return existsSync(program.node) && existsSync(join(program.dist, 'host.cjs')) ? program : null;
}

/** Holds the path of the app's resources folder. Older bridges read it, so it must not change. */
export function locationFile(paths: Paths): string {
  return join(paths.home, 'bin', 'app-location');
}

/** Where the installers put it. */
export function usualLocations(): string[] {
  if (process.platform === 'darwin') {
    return ['/', homedir()].map((top) => join(top, 'Applications/Inked.app/Contents/Resources'));
  }
  if (process.platform !== 'win32') return ['/opt/Inked/resources'];
  const local = process.env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local');
  return [join(local, 'Programs', 'Inked', 'resources')];
}

/** The app as it was last opened, else as its installer left it. */
export function installedApp(paths: Paths): Program | null {
  const file = locationFile(paths);
  const last = existsSync(file) ? [readFileSync(file, 'utf8')] : [];
  return [...last, ...usualLocations()].map(programIn).find(Boolean) ?? null;
}
