// Indexes many new memories together. Their texts can be analysed beforehand, in another thread.
import type { Fields, Memory } from '../api/memories.ts';
import { sameValue } from '../db/codec.ts';
import type { Db } from '../db/handle.ts';
import { importanceOf, type Importance } from '../language/importance.ts';
import { mayHoldDate } from '../language/time-words.ts';
import { addDate } from './dates.ts';
import { addImportance } from './importance.ts';
import { addEntries, entryOfText, type Entry } from './text/indexing.ts';

/** All that the indexes work out from a memory's fields. It survives JSON. */
export interface Analysis {
  text: Entry;
  importance: Importance;
  mayHoldDate: boolean;
}

export function analyse(fields: Fields): Analysis {
  return {
    text: entryOfText(fields.content, fields),
    importance: importanceOf(fields),
    mayHoldDate: mayHoldDate(fields.content),
  };
}

const analysed = ['content', 'about', 'tags', 'project', 'kind', 'date'] as const;
/** Few enough to be written in a small part of a slice. */
const batchSize = 100;

/** Hands in the analysis of a memory that is likely to be added next. */
export type Announce = (fields: Fields, analysis: Analysis) => void;

interface Batch {
  waiting: [Memory, Analysis][];
  next?: Parameters<Announce>;
}

const batches = new WeakMap<Db, Batch>();

/** Call inside a transaction. What `work` adds is indexed by its end, so it must not search. */
export function inBatch(db: Db, work: (announce: Announce) => void): void {
  const batch: Batch = { waiting: [] };
  batches.set(db, batch);
  try {
    work((...next) => (batch.next = next));
    flushBatch(db);
  } finally {
    batches.delete(db);
  }
}

/** Takes a memory that is in no index. False if no batch is open. */
export function addToBatch(db: Db, memory: Memory): boolean {
  const batch = batches.get(db);
  if (!batch) return false;
  const [fields, analysis] = batch.next ?? [];
  const fits = fields && analysed.every((name) => sameValue(fields[name], memory[name]));
  const count = batch.waiting.push([memory, fits && analysis ? analysis : analyse(memory)]);
  if (count >= batchSize) flushBatch(db);
  return true;
}

/** Call it before anything leaves the indexes. */
export function flushBatch(db: Db): void {
  const waiting = batches.get(db)?.waiting.splice(0);
  if (!waiting?.length) return;
  addEntries(
    db,
    waiting.map(([{ id }, { text }]) => [id, text]),
  );
  for (const [memory, analysis] of waiting) {
    addDate(db, memory, analysis.mayHoldDate);
    addImportance(db, memory, analysis.importance);
  }
}
