import { getMeta, setMeta, sql, transact, type Db } from '../../memories/db.ts';

/** Raise it when the tables change, or how passages are cut or vectors packed. */
const format = '1';

/**
 * Plain tables in the store's own file: a backup holds each text with its own vectors, and the
 * store needs no extension to open.
 */
export function resetVectors(db: Db): void {
  transact(db, () => {
    db.exec(`
      DROP TABLE IF EXISTS vector_queue;
      DROP TABLE IF EXISTS vector_passages;
      DELETE FROM meta WHERE key = 'vector_model';

      CREATE TABLE vector_queue (memory_id INTEGER PRIMARY KEY) STRICT;
      CREATE TABLE vector_passages (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        memory_id INTEGER NOT NULL,
        start INTEGER NOT NULL,
        end INTEGER NOT NULL,
        vector BLOB NOT NULL
      ) STRICT;
      CREATE INDEX vector_passages_by_memory ON vector_passages (memory_id);
    `);
    setMeta(db, 'vector_format', format);
  });
}

export function prepareVectors(db: Db): void {
  if (getMeta(db, 'vector_format') !== format) resetVectors(db);
}

/** Until a model is first chosen there is no queue to keep, so a save writes nothing here. */
export function enqueue(db: Db, id: number): void {
  sql(db, `INSERT OR IGNORE INTO vector_queue SELECT ? FROM meta WHERE key = 'vector_model'`).run(
    id,
  );
}

export function forgetVectors(db: Db, id: number): void {
  sql(db, 'DELETE FROM vector_queue WHERE memory_id = ?').run(id);
  sql(db, 'DELETE FROM vector_passages WHERE memory_id = ?').run(id);
}
