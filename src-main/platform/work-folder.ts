import { readFileSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import type { WorkFolder } from '../api/projects.ts';

/** A worktree's `.git` is a file that leads to its repository's. A submodule's has no `commondir`. */
function mainFolder(folder: string, git: string): string {
  try {
    const own = resolve(folder, readFileSync(git, 'utf8').replace('gitdir:', '').trim());
    const common = realpathSync.native(
      resolve(own, readFileSync(join(own, 'commondir'), 'utf8').trim()),
    );
    // A bare repository is a folder of its own, unless it is tucked away like `.git`.
    return basename(common).startsWith('.') ? dirname(common) : common;
  } catch {
    return folder;
  }
}

/**
 * The repository that a folder belongs to, else the folder itself. The home folder and the root say
 * nothing about the work, since desktop clients start there, and nor does a folder that is gone.
 */
export function workFolder(start = '.'): WorkFolder | undefined {
  try {
    const [here, home] = [realpathSync.native(start), realpathSync.native(homedir())];
    const isTop = (folder: string): boolean => folder === home || folder === dirname(folder);
    for (let folder = here; !isTop(folder); folder = dirname(folder)) {
      const git = join(folder, '.git');
      const stats = statSync(git, { throwIfNoEntry: false });
      if (!stats) continue;
      return { path: stats.isFile() ? mainFolder(folder, git) : folder, isRepository: true };
    }
    return isTop(here) ? undefined : { path: here, isRepository: false };
  } catch {
    return undefined;
  }
}
