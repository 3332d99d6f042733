import { setTimeout } from 'node:timers/promises';
import { InkedError } from '../api/errors.ts';
import { limits } from '../api/limits.ts';
import { inSlices } from '../platform/slices.ts';
import { scrubIndexes, unindexMemory } from '../search/indexes.ts';
import { meaningfulWords } from '../language/words.ts';
import { diskError } from '../db/faults.ts';
import {
  announce,
  column,
  deleteMeta,
  getMeta,
  scalar,
  setMeta,
  sql,
  transact,
  type Db,
} from '../db/handle.ts';
import { getMemory, getMemoryByUid } from '../db/queries.ts';
import { closeGap } from '../db/timeline.ts';
import { flushReads } from './recalls.ts';
import { isLeftByUndoneImport, lastRevisedAt } from './revisions.ts';
import { addTombstone } from './tombstones.ts';
import { noteErasedImport } from './imported-texts.ts';

/** What an erase needs from the owner of the store's files. */
export interface Copies {
  /** Runs `work` while no backup is being made, which could copy what `work` erases. */
  withoutReaders<T>(work: () => T | Promise<T>): Promise<T>;
  eraseFromBackups(uids: string[]): Promise<void>;
}

/** Set from the first deletion until no file holds the text, so that a crash between is mended. */
const scrubDue = 'scrub_due';

/**
 * When SQLite moves rows between pages it may leave copies in a page's unused middle, which
 * secure_delete does not reach. Only writing every page anew removes them.
 */
const compactDue = 'compact_due';
const compactedAtOnceBytes = 8 * 2 ** 20;

/** Followed by a uid. The value is the memory's id. */
const backupsDue = 'erase_from_backups:';

/** A query may quote a memory, so each one that found it or shares a word with it is blanked. */
async function blankQueries(db: Db, ids: number[]): Promise<void> {
  const words = new Set<string>();
  await inSlices(ids, (id) => {
    const texts = column<string>(
      db,
      `SELECT DISTINCT concat_ws(' ', content, tags, about) FROM revisions WHERE memory_id = ?`,
      id,
    );
    for (const text of texts) for (const word of meaningfulWords(text)) words.add(word);
  });

  flushReads(db);
  const erased = new Set(ids);
  const reads = sql<{ id: number; detail: string; results: string }>(
    db,
    `SELECT id, detail, ifnull(results, '[]') AS results FROM activity
     WHERE action IN ('read', 'rename') AND upper(detail) != 'ALL'`,
  ).all();
  await inSlices(
    reads,
    ({ id, detail, results }) => {
      const found = (JSON.parse(results) as number[]).some((result) => erased.has(result));
      if (found || meaningfulWords(detail).some((word) => words.has(word))) {
        sql(db, 'UPDATE activity SET detail = NULL WHERE id = ?').run(id);
      }
    },
    (slice) => transact(db, slice),
  );
}

/** A backup that is reading the store keeps the WAL alive, so wait for it without blocking. */
async function emptyWal(db: Db): Promise<void> {
  for (let attempt = 0; attempt < 600; attempt++) {
    const patience = db.pragma('busy_timeout', { simple: true }) as number;
    db.pragma('busy_timeout = 0');
    try {
      if (db.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0) return;
    } finally {
      db.pragma(`busy_timeout = ${patience}`);
    }
    await setTimeout(100);
  }
  throw new InkedError(
    'unavailable',
    'The memories are erased, but another program is reading the store and keeps a copy of their text alive; close it and restart Inked.',
  );
}

export function eraseIsUnfinished(db: Db): boolean {
  return getMeta(db, scrubDue) !== undefined;
}

export function needsCompacting(db: Db): boolean {
  return getMeta(db, compactDue) !== undefined;
}

export function markCompacted(db: Db): void {
  deleteMeta(db, compactDue);
}

/** A larger store, or one with no room for it now, is compacted in the background. */
function compactIfSmall(db: Db): void {
  const size = 'SELECT page_count * page_size FROM pragma_page_count, pragma_page_size';
  if ((scalar(db, size) ?? 0) > compactedAtOnceBytes) return;
  try {
    db.exec('VACUUM');
    markCompacted(db);
  } catch (error) {
    if (!diskError(error, db.name)) throw error;
  }
}

export async function finishErasing(db: Db): Promise<void> {
  if (!eraseIsUnfinished(db)) return;
  scrubIndexes(db);
  compactIfSmall(db);
  await emptyWal(db);
  deleteMeta(db, scrubDue);
}

/** Does what `fromBackups` has promised, now or earlier. Gives the ids that those memories had. */
export async function finishErasingBackups(db: Db, copies: Copies): Promise<number[]> {
  const due = sql<{ key: string; value: string }>(
    db,
    'SELECT key, value FROM meta WHERE key GLOB ?',
  ).all(`${backupsDue}*`);
  if (!due.length) return [];
  const uids = due.map(({ key }) => key.slice(backupsDue.length));
  // One that an import has brought back since needs its backups.
  await copies.eraseFromBackups(uids.filter((uid) => !getMemoryByUid(db, uid)));
  await inSlices(
    due,
    ({ key }) => deleteMeta(db, key),
    (slice) => transact(db, slice),
  );
  return due.map(({ value }) => Number(value));
}

interface Erasing {
  /** Spares a memory that was restored meanwhile. */
  onlyTrashed?: boolean;
  /** The trash ran out. The erasure takes the time of the deletion, so a later edit elsewhere wins. */
  expired?: boolean;
  /** Leaves them on record for `finishErasingBackups`. */
  fromBackups?: boolean;
}

/** Removes memories from every table, index and file of this store, and counts them. */
export async function eraseMemories(
  db: Db,
  ids: number[],
  { onlyTrashed, expired, fromBackups }: Erasing = {},
): Promise<number> {
  if (ids.length) await blankQueries(db, ids);
  let count = 0;
  await inSlices(
    ids,
    (id) => {
      const memory = getMemory(db, id);
      if (!memory || (onlyTrashed && memory.trashedAt === null)) return;
      if (memory.trashedAt === null) unindexMemory(db, id);
      if (!isLeftByUndoneImport(db, id)) {
        const decidedAt = expired ? (lastRevisedAt(db, id) ?? memory.trashedAt) : null;
        addTombstone(db, { uid: memory.uid, at: decidedAt ?? Date.now() });
        noteErasedImport(db, id);
      }
      closeGap(db, memory);
      sql(db, 'DELETE FROM memories WHERE id = ?').run(id);
      sql(db, 'DELETE FROM memory_tags WHERE memory_id = ?').run(id);
      sql(db, 'DELETE FROM revisions WHERE memory_id = ?').run(id);
      for (const due of [scrubDue, compactDue]) setMeta(db, due, 'yes');
      if (fromBackups) setMeta(db, backupsDue + memory.uid, String(id));
      count++;
    },
    (slice) => transact(db, slice),
  )
    .then(() => finishErasing(db))
    .finally(() => announce(db, 'memories', 'activity'));
  return count;
}

export function oldTrash(db: Db): number[] {
  const cutoff = Date.now() - limits.trashDays * 86_400_000;
  return column(db, 'SELECT id FROM memories WHERE trashed_at < ?', cutoff);
}
