import { codeOf } from '../api/errors.ts';
import type { Db } from '../memories/db.ts';
import {
  indexText,
  prepareTextIndex,
  resetTextIndex,
  scrubTextIndex,
  unindexText,
} from './text/index.ts';
import { enqueue, forgetVectors, prepareVectors, resetVectors } from './vectors/tables.ts';

/** Call at each open. */
export function prepareIndexes(db: Db): void {
  prepareTextIndex(db);
  prepareVectors(db);
}

/** Call inside the write's transaction, for a memory outside the trash. */
export function indexMemory(db: Db, id: number, content: string): void {
  indexText(db, id, content);
  enqueue(db, id);
}

/** Call inside the write's transaction. */
export function unindexMemory(db: Db, id: number): void {
  unindexText(db, id);
  forgetVectors(db, id);
}

/** Call after an erase. Vectors are plain rows, gone since the memory went to the trash. */
export function scrubIndexes(db: Db): void {
  scrubTextIndex(db);
}

export const isDamage = (error: unknown): boolean => codeOf(error).startsWith('SQLITE_CORRUPT');

/**
 * SQLite cannot drop a table whose pages are broken. So the indexes' tables are struck from the
 * schema, and the file is rewritten without the pages that nothing owns any more.
 */
function abandonIndexes(db: Db): void {
  db.unsafeMode(true);
  try {
    db.exec(`PRAGMA writable_schema = ON;
      DELETE FROM sqlite_schema WHERE tbl_name GLOB 'text_*' OR tbl_name GLOB 'vector_*'`);
  } finally {
    db.pragma('writable_schema = RESET');
    db.unsafeMode(false);
  }
  resetTextIndex(db);
  resetVectors(db);
  db.exec('VACUUM');
}

/** Empties both indexes. They fill again in the background. Call outside any transaction. */
export function resetIndexes(db: Db): void {
  try {
    resetTextIndex(db);
    resetVectors(db);
  } catch (error) {
    if (!isDamage(error)) throw error;
    abandonIndexes(db);
  }
}
