import type { Memory } from '../api/memories.ts';
import type { State } from '../db/codec.ts';
import type { Db } from '../db/handle.ts';
import { indexText, scrubTextIndex, unindexText } from './text/indexing.ts';
import { prepareTextIndex, resetTextIndex } from './text/tables.ts';
import { enqueue, forgetVectors, prepareVectors, resetVectors } from './vectors/tables.ts';

/** Call at each open. */
export function prepareIndexes(db: Db): void {
  prepareTextIndex(db);
  prepareVectors(db);
}

/** Call inside the write's transaction, for a memory outside the trash. */
export function indexMemory(db: Db, { id, content }: Memory): void {
  indexText(db, id, content);
  enqueue(db, id);
}

/** Call inside the write's transaction, once the memory's row shows the edit. */
export function reindexMemory(db: Db, memory: Memory, changed: (keyof State)[]): void {
  if (!changed.includes('content') && !changed.includes('trashed')) return;
  unindexMemory(db, memory.id);
  if (memory.trashedAt === null) indexMemory(db, memory);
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

/** Empties both indexes. They fill again in the background. */
export function resetIndexes(db: Db): void {
  resetTextIndex(db);
  resetVectors(db);
}
