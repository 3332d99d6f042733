import { closeSync, openSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf } from '../src-main/api/errors.ts';
import { makePrivateFolder } from '../src-main/platform/files.ts';
import type { Paths } from '../src-main/platform/paths.ts';

/** A turn older than this belongs to a bridge that has died. */
const turnMs = 4000;

/**
 * When a host dies, all of its bridges would start one at once, and slow each other down. This
 * gives one of them the turn, and the function that ends it; the others get null. It only saves
 * work: the host's lock decides who owns the store.
 */
export function takeTurnToStart(paths: Paths): (() => void) | null {
  const path = join(paths.home, 'host.starting');
  const end = (): void => {
    try {
      rmSync(path, { force: true });
    } catch {
      // A file that stays behind expires after `turnMs`.
    }
  };
  try {
    makePrivateFolder(paths.home);
    const taken = statSync(path, { throwIfNoEntry: false });
    if (taken && Math.abs(Date.now() - taken.mtimeMs) < turnMs) return null;
    if (taken) rmSync(path, { force: true });
    closeSync(openSync(path, 'wx', 0o600));
  } catch (error) {
    const lostRace = codeOf(error) === 'EEXIST' && (error as NodeJS.ErrnoException).path === path;
    // Any other fault of the folder is reported by the host when it starts.
    if (lostRace) return null;
  }
  return end;
}
