import { inSlices } from '../../platform/slices.ts';
import { idsBetween } from '../../db/corpus.ts';
import { lastId } from '../../db/queries.ts';
import {
  deleteMeta,
  getMeta,
  scalar,
  setMeta,
  sql,
  transact,
  transactUnsynced,
  type Db,
} from '../../db/handle.ts';

/** Raise it when the tables change, or what is embedded, or vectors packed. */
const format = '3';

/**
 * Plain tables in the store's own file: a backup holds each text with its own vectors, and the
 * store needs no extension to open.
 */
export function resetVectors(db: Db): void {
  transact(db, () => {
    db.exec(`
      DROP TABLE IF EXISTS vector_queue;
      DROP TABLE IF EXISTS vector_passages;

      -- "start" is where the memory's next passage begins.
      CREATE TABLE vector_queue (memory_id INTEGER PRIMARY KEY, start INTEGER NOT NULL) STRICT;
      -- An id is never reused, so what was read about a passage cannot come to mean another.
      CREATE TABLE vector_passages (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        memory_id INTEGER NOT NULL,
        start INTEGER NOT NULL,
        end INTEGER NOT NULL,
        vector BLOB NOT NULL
      ) STRICT;
      CREATE INDEX vector_passages_by_memory ON vector_passages (memory_id);
    `);
    deleteMeta(db, 'vector_model');
    setMeta(db, 'vector_format', format);
  });
}

export function prepareVectors(db: Db): void {
  if (getMeta(db, 'vector_format') !== format) resetVectors(db);
}

/** Until a model is first chosen there is no queue to keep, so a save writes nothing here. */
export function enqueue(db: Db, id: number): void {
  // Not INSERT ... SELECT: its savepoint would make FTS5 write a segment for each imported memory.
  if (vectorModel(db) === undefined) return;
  sql(db, 'INSERT OR IGNORE INTO vector_queue VALUES (?, 0)').run(id);
}

export function forgetVectors(db: Db, id: number): void {
  sql(db, 'DELETE FROM vector_queue WHERE memory_id = ?').run(id);
  sql(db, 'DELETE FROM vector_passages WHERE memory_id = ?').run(id);
}

/** The fingerprint of the model that made the stored vectors. */
export function vectorModel(db: Db): string | undefined {
  return getMeta(db, 'vector_model');
}

export function queueLength(db: Db): number {
  return scalar(db, 'SELECT count(*) FROM vector_queue') ?? 0;
}

/**
 * Drops another model's vectors and queues every memory. The fingerprint is written last, so a
 * crash on the way starts this again.
 */
export async function adoptModel(db: Db, fingerprint: string, signal: AbortSignal): Promise<void> {
  const step = 200;
  transactUnsynced(db, () => setMeta(db, 'vector_model', ''));
  const last = lastId(db);
  await inSlices(
    Array.from({ length: Math.ceil(last / step) }, (_, at) => at * step),
    (after) => {
      const range = [after + 1, after + step] as const;
      sql(db, 'DELETE FROM vector_passages WHERE memory_id BETWEEN ? AND ?').run(range);
      for (const id of idsBetween(db, ...range)) {
        sql(db, 'INSERT OR REPLACE INTO vector_queue VALUES (?, 0)').run(id);
      }
    },
    (slice) => {
      signal.throwIfAborted();
      transactUnsynced(db, slice);
    },
  );
  transactUnsynced(db, () => setMeta(db, 'vector_model', fingerprint));
}
