import type { Memory } from '../api/memories.ts';
import type { State } from '../db/codec.ts';
import type { Db } from '../db/handle.ts';
import { addToBatch, flushBatch } from './batch.ts';
import { indexDate, unindexDate } from './dates.ts';
import { indexImportance, unindexImportance } from './importance.ts';
import { indexText, scrubTextIndex, unindexText } from './text/indexing.ts';
import { deferText, untilSwept } from './text/backlog.ts';
import { prepareTextIndex, resetTextIndex } from './text/tables.ts';
import { enqueue, forgetVectors, prepareVectors, resetVectors } from './vectors/tables.ts';

/** Call at each open. */
export function prepareIndexes(db: Db): void {
  prepareTextIndex(db);
  prepareVectors(db);
}

/** Call inside the write's transaction, for a memory outside the trash that is in no index. */
export function indexMemory(db: Db, memory: Memory): void {
  if (!addToBatch(db, memory)) indexFields(db, memory);
  enqueue(db, memory.id);
}

function indexFields(db: Db, memory: Memory): void {
  indexText(db, memory.id, memory.content, memory);
  indexDate(db, memory);
  indexImportance(db, memory);
}

const embedded: (keyof State)[] = ['content', 'about', 'tags', 'project', 'trashed'];

/** Call inside the write's transaction, once the memory's row shows the edit. */
export function reindexMemory(db: Db, memory: Memory, changed: (keyof State)[]): void {
  const { id } = memory;
  const isLive = memory.trashedAt === null;
  const isEmbedded = changed.some((name) => embedded.includes(name));
  if (!isEmbedded && !(isLive && (changed.includes('date') || changed.includes('kind')))) return;
  flushBatch(db);
  if (isEmbedded) forgetVectors(db, id);
  if (isEmbedded && isLive) enqueue(db, id);
  const isTextDue = !deferText(db, id);
  if (isLive) {
    if (isTextDue) indexText(db, id, memory.content, memory);
    indexDate(db, memory);
    indexImportance(db, memory);
  } else {
    if (isTextDue) unindexText(db, id);
    unindexDate(db, id);
    unindexImportance(db, id);
  }
}

/** Call inside the write's transaction. */
export function unindexMemory(db: Db, id: number): void {
  flushBatch(db);
  unindexText(db, id);
  unindexDate(db, id);
  unindexImportance(db, id);
  forgetVectors(db, id);
}

/** Call after an erase. Vectors are plain rows, gone since the memory went to the trash. */
export async function scrubIndexes(db: Db): Promise<void> {
  await untilSwept(db);
  scrubTextIndex(db);
}

/** Empties the indexes. They fill again in the background. */
export function resetIndexes(db: Db): void {
  resetTextIndex(db);
  resetVectors(db);
}
