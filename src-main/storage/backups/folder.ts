import { join } from 'node:path';
import Database from 'better-sqlite3';
import type { Backup, BackupReason } from '../../api/backups.ts';
import { discard } from '../../platform/discard.ts';
import { makePrivateFolder, renamePatiently, syncFolder } from '../../platform/files.ts';
import type { Paths } from '../../platform/paths.ts';
import { getMeta } from '../../db/handle.ts';
import { namesIn, sizeOf, stampOf, timeOf, withDraft } from '../files.ts';
import type { RunJob } from '../run-job.ts';

export const day = 24 * 60 * 60 * 1000;

/** How many of each kind stay, so that a run of imports cannot push out the daily ones. */
const kept: Record<BackupReason, number> = {
  daily: 7,
  manual: 5,
  import: 3,
  migration: 3,
  restore: 3,
};
const weeksKept = 4;

/** In a backup's `meta`, so that a list need not count a million rows. */
export const countKey = 'memories_in_backup';

export type BackupFile = Pick<Backup, 'path' | 'at' | 'reason'>;

/** Newest first. A file under another name is the user's own, and is left alone. */
export function backupFiles(paths: Paths): BackupFile[] {
  return namesIn(paths.backups)
    .flatMap((name) => {
      const [, stamp = '', reason = ''] = /^inked-(.+Z)-(\w+)\.db$/.exec(name) ?? [];
      const at = timeOf(stamp);
      if (Number.isNaN(at) || !Object.hasOwn(kept, reason)) return [];
      return { path: join(paths.backups, name), at, reason: reason as BackupReason };
    })
    .reverse();
}

/** Newest first, without those that no longer open. */
export function listBackups(paths: Paths): Backup[] {
  return backupFiles(paths).flatMap((file) => {
    try {
      const db = new Database(file.path, { readonly: true });
      try {
        return { ...file, bytes: sizeOf(file.path), memories: Number(getMeta(db, countKey) ?? 0) };
      } finally {
        db.close();
      }
    } catch {
      return [];
    }
  });
}

/** In the order to try them. A store that a restore replaced comes last: the user gave it up. */
export function candidates<T extends BackupFile>(backups: T[]): T[] {
  return backups.toSorted(
    (a, b) => Number(a.reason === 'restore') - Number(b.reason === 'restore'),
  );
}

/** Given newest first. Past the last daily ones, the first of each of a few weeks stays too. */
export function surplus(files: BackupFile[]): BackupFile[] {
  const over = Object.entries(kept).flatMap(([reason, count]) =>
    files.filter((file) => file.reason === reason).slice(count),
  );
  const daily = over.filter((file) => file.reason === 'daily');
  const byWeek = new Map(daily.map((file) => [Math.floor(file.at / (7 * day)), file]));
  const weekly = [...byWeek.values()].slice(0, weeksKept);
  return over.filter((file) => !weekly.includes(file));
}

/** An older backup goes only once the new one is verified and on disk. */
export function makeBackup(paths: Paths, run: RunJob, reason: BackupReason): Promise<Backup> {
  return withDraft(paths, async (draft) => {
    const at = Date.now();
    const memories = await run('backUp', { store: paths.store, draft });
    const path = join(paths.backups, `inked-${stampOf(at)}-${reason}.db`);
    const backup = { path, at, reason, bytes: sizeOf(draft), memories };
    const earlier = backupFiles(paths);
    makePrivateFolder(paths.backups);
    renamePatiently(draft, path);
    syncFolder(paths.backups);
    for (const old of surplus([backup, ...earlier])) await discard(paths, old.path);
    return backup;
  });
}
