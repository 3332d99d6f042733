import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf } from '../api/errors.ts';
import { makePrivateFolder } from '../host/files.ts';
import type { Paths } from '../host/paths.ts';

/** Holds memory text only while an import or an export runs. */
export function scratchRoot(paths: Paths): string {
  return join(paths.home, 'transfer');
}

/** A private folder. One that a command makes carries its process id, so that sweeping spares it. */
export function makeScratch(paths: Paths, owner: 'host' | 'command'): string {
  const prefix = owner === 'host' ? owner : process.pid;
  const folder = join(scratchRoot(paths), `${prefix}-${randomUUID()}`);
  makePrivateFolder(folder);
  return folder;
}

export function removeScratch(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
}

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Removes what killed processes left behind. */
export function sweepScratch(paths: Paths, keep?: string): void {
  const root = scratchRoot(paths);
  for (const name of existsSync(root) ? readdirSync(root) : []) {
    if (name !== keep && !isRunning(Number.parseInt(name))) removeScratch(join(root, name));
  }
}
