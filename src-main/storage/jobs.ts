import * as fs from 'node:fs';
import Database from 'better-sqlite3';
import { touchPrivateFile } from '../platform/files.ts';
import { resetIndexes } from '../search/indexes.ts';
import { catchUpTextIndex } from '../search/text/tables.ts';
import { reserveIds } from '../db/records.ts';
import { column, deleteMeta, scalar, sql, type Db } from '../db/handle.ts';
import { eraseMemories, markCompacted } from '../memories/erase.ts';
import { migrate } from '../db/migrations.ts';
import { finishOpening } from './open.ts';
import { countMemories, lastId } from '../db/queries.ts';
import {
  copyStore,
  faultsOf,
  newDraft,
  openDraft,
  openToRead,
  syncFile,
  tablesOf,
  using,
} from './copy.ts';
import { damage } from '../db/faults.ts';
import { gather } from './salvage/gather.ts';
import { countSalvageable, merge } from './salvage/salvage.ts';
import { holding, without } from './backups/erasing-job.ts';
import { backUp, takeBackup } from './backups/file-jobs.ts';
import { countKey } from './backups/folder.ts';

// A job writes only to paths that start with its `draft`. The host alone puts a draft in place.

function checkStore({ store }: { store: string }): string[] {
  const expected = using(new Database(':memory:'), (blank) => {
    finishOpening(blank);
    return tablesOf(blank);
  });
  return using(openToRead(store), (db) => {
    const faults = faultsOf(db);
    if (faults.length) return faults;
    const present = tablesOf(db);
    return expected.filter((name) => !present.includes(name)).map((name) => `${name} is missing.`);
  });
}

function checkBackup({ file }: { file: string }): string[] {
  return using(openToRead(file), faultsOf);
}

/** Unlike a backup, this copy keeps the search indexes. */
function compact({ store, draft }: { store: string; draft: string }): void {
  touchPrivateFile(draft);
  using(openToRead(store), (db) => {
    db.pragma('temp_store = MEMORY');
    sql(db, 'VACUUM INTO ?').run(draft);
  });
  using(openDraft(draft), (db) => {
    markCompacted(db);
    const [fault] = faultsOf(db);
    if (fault) throw damage(fault);
  });
  syncFile(draft);
}

/** Gives a draft its search indexes, so that a search finds everything once it is the store. */
async function finish(db: Db, erase: number[] = []): Promise<number> {
  deleteMeta(db, countKey);
  resetIndexes(db);
  await eraseMemories(db, erase);
  await catchUpTextIndex(db);
  const memories = countMemories(db);
  db.close();
  syncFile(db.name);
  return memories;
}

interface Replacement {
  /** From `takeBackup`. Where there was no backup, it does not exist yet. */
  draft: string;
  /** A backup of the healthy store that is being replaced. */
  replaced: string | null;
  damaged: string | null;
  /** No id up to this one may be given out again. */
  usedIds: number;
}

async function makeStore(job: Replacement): Promise<{ memories: number; salvaged: number }> {
  const db = fs.existsSync(job.draft) ? openDraft(job.draft) : newDraft(job.draft);
  reserveIds(db, job.usedIds);
  if (job.replaced) {
    reserveIds(db, using(openToRead(job.replaced), lastId));
    sql(db, 'ATTACH ? AS replaced').run(job.replaced);
    db.exec(`INSERT OR IGNORE INTO erased SELECT * FROM replaced.erased
      WHERE uid NOT IN (SELECT uid FROM main.memories); DETACH replaced`);
  }
  const salvaged = job.damaged
    ? using(gather(job.damaged, `${job.draft}.found`), (found) => merge(db, found))
    : 0;
  const erasedSince = column(db, 'SELECT id FROM erased JOIN memories USING (uid)');
  return { memories: await finish(db, job.damaged ? erasedSince : []), salvaged };
}

/** Fails as damage unless every table is whole, so that only indexes were harmed. */
async function rebuild({ store, draft }: { store: string; draft: string }): Promise<void> {
  const db = copyStore(store, draft);
  const orphans = 'SELECT 1 FROM revisions WHERE memory_id NOT IN (SELECT id FROM memories)';
  if (scalar(db, orphans)) throw damage('A memory is missing, and only its history is left.');
  migrate(db);
  await finish(db);
}

function salvageable({ damaged, draft }: { damaged: string; draft: string }): number {
  return using(gather(damaged, draft), countSalvageable);
}

export const jobs = {
  checkStore,
  checkBackup,
  backUp,
  compact,
  takeBackup,
  makeStore,
  rebuild,
  salvageable,
  holding,
  without,
};
export type Jobs = typeof jobs;
