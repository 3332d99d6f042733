import * as fs from 'node:fs';
import Database from 'better-sqlite3';
import { InkedError } from '../api/errors.ts';
import { touchPrivateFile } from '../platform/files.ts';
import { resetIndexes } from '../search/indexes.ts';
import { catchUpTextIndex } from '../search/text/tables.ts';
import { reserveIds } from '../db/records.ts';
import { column, deleteMeta, scalar, setMeta, sql, type Db } from '../db/handle.ts';
import { eraseMemories, markCompacted } from '../memories/erase.ts';
import { formatOf, migrate, migrations } from '../db/migrations.ts';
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
import { damage, isDamage } from '../db/faults.ts';
import { readHeader, readRows } from './salvage/pages.ts';
import { gather, isUidEntry } from './salvage/gather.ts';
import { countSalvageable, merge } from './salvage/salvage.ts';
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

/** Returns how many memories the backup holds. */
function backUp({ store, draft }: { store: string; draft: string }): number {
  const count = using(copyStore(store, draft), (db) => {
    const memories = countMemories(db);
    setMeta(db, countKey, String(memories));
    return memories;
  });
  syncFile(draft);
  return count;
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

function refuse(file: string, why: string): never {
  throw new InkedError('invalid', `Nothing was restored, because ${file} ${why}.`);
}

/** Verifies a file that the user named, and makes a draft of the current format from it. */
function takeBackup({ file, draft }: { file: string; draft: string }): void {
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile()) {
    refuse(file, 'is not a file; "inked backup --list" shows the backups');
  }
  const notOurs = 'is not an Inked backup; to add memories from another file, use "inked import"';
  if (!readHeader(file)) refuse(file, notOurs);

  // SQLite may write beside a file that it only reads, so it gets a copy.
  const copy = `${draft}.given`;
  for (const end of ['', '-wal']) {
    if (!fs.existsSync(file + end)) continue;
    fs.copyFileSync(file + end, copy + end);
    fs.chmodSync(copy + end, 0o600);
  }
  try {
    using(openToRead(copy), (db) => {
      const format = formatOf(db);
      const ours = scalar(db, `SELECT 1 FROM pragma_table_info('memories') WHERE name = 'uid'`);
      if (format < 1 || !ours) refuse(file, notOurs);
      if (format > migrations.length) refuse(file, 'is from a newer Inked; update Inked first');
    });
    using(copyStore(copy, draft), migrate);
  } catch (error) {
    if (isDamage(error)) refuse(file, 'is damaged; choose another backup');
    throw error;
  }
}

const idsOf = (db: Db, uids: string[]): number[] =>
  uids.flatMap((uid) => scalar(db, 'SELECT id FROM memories WHERE uid = ?', uid) ?? []);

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

interface Copies {
  backups: string[];
  setAside: string[];
}

/** A file that does not open is searched page by page. */
function holding({ backups, setAside, uids }: Copies & { uids: string[] }): string[] {
  const wanted = new Set<unknown>(uids);
  const inPages = (path: string): boolean => {
    for (const row of readRows(path)) {
      // Where a memory's own row is lost, its history may still be there.
      if (wanted.has(row.values[isUidEntry(row) ? 0 : 1])) return true;
    }
    return false;
  };
  const inTables = (path: string): boolean => {
    try {
      return using(openToRead(path), (db) => idsOf(db, uids).length > 0);
    } catch {
      return inPages(path);
    }
  };
  return [...backups.filter(inTables), ...setAside.filter(inPages)];
}

/** Makes a backup from all that can be read in `file`, but for those memories. */
async function without(job: { file: string; draft: string; uids: string[] }): Promise<void> {
  if ((readHeader(job.file)?.format ?? 0) > migrations.length) {
    throw new InkedError(
      'store',
      `${job.file} is from a newer Inked and still holds the erased text; delete that file to be rid of it.`,
    );
  }
  const store = `${job.draft}.whole`;
  try {
    takeBackup({ file: job.file, draft: store });
  } catch (error) {
    if (!(error instanceof InkedError)) throw error;
    fs.rmSync(store, { force: true });
    using(newDraft(store), (db) =>
      using(gather(job.file, `${job.draft}.found`), (found) => merge(db, found)),
    );
  }
  const db = openDraft(store);
  resetIndexes(db);
  await eraseMemories(db, idsOf(db, job.uids));
  db.close();
  backUp({ store, draft: job.draft });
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
