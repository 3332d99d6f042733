// Work on the text index that a write leaves for later, so that it holds up no other client.
import { column, scalar, sql, transactUnsynced, type Db } from '../../db/handle.ts';
import { getMemory } from '../../db/queries.ts';
import { forOneSlice, nextTurn } from '../../platform/slices.ts';
import { indexText, unindexText } from './indexing.ts';
import { hasDropped, hasWaiting, longTextSteps, type Steps } from './long-texts.ts';

const deferring = new WeakSet<Db>();

/** For many edits in one transaction. The index shows those memories as they were until their turn. */
export function deferringText<T>(db: Db, work: () => T): T {
  deferring.add(db);
  try {
    return work();
  } finally {
    deferring.delete(db);
  }
}

/** False outside `deferringText`, where the caller updates the index itself. */
export function deferText(db: Db, id: number): boolean {
  if (deferring.has(db)) sql(db, 'INSERT OR IGNORE INTO text_queue VALUES (?)').run(id);
  return deferring.has(db);
}

/** If so, the index may still hold a memory that is in the trash. */
export const hasQueued = (db: Db): boolean => !!scalar(db, 'SELECT 1 FROM text_queue');

function reindexQueued(db: Db): boolean {
  const take = 'DELETE FROM text_queue WHERE id = (SELECT min(id) FROM text_queue) RETURNING id';
  const [id] = column(db, take);
  if (id === undefined) return false;
  const memory = getMemory(db, id);
  if (memory?.trashedAt === null) indexText(db, id, memory.content, memory);
  else unindexText(db, id);
  return true;
}

function* allSteps(db: Db): Steps {
  const long = longTextSteps(db);
  while (reindexQueued(db) || !long.next().done) yield;
}

const workers = new WeakMap<Db, { steps?: Steps; slice?: Promise<void> }>();

/** However many wait for it, the work takes one slice at a time. */
function nextSlice(db: Db): Promise<void> {
  const worker = workers.get(db) ?? {};
  workers.set(db, worker);
  return (worker.slice ??= nextTurn().then(() => {
    const steps = worker.steps ?? allSteps(db);
    // After a failure, the steps would go on from something that was rolled back.
    worker.slice = worker.steps = undefined;
    if (db.open && !transactUnsynced(db, () => forOneSlice(steps))) worker.steps = steps;
  }));
}

async function workWhile(db: Db, isDue: () => boolean): Promise<void> {
  while (db.open && isDue()) await nextSlice(db);
}

export const hasBacklog = (db: Db): boolean => hasQueued(db) || hasWaiting(db) || hasDropped(db);

export const clearBacklog = (db: Db): Promise<void> => workWhile(db, () => hasBacklog(db));

/** Resolves once these memories, or else all, are found by each of their words. */
export const untilIndexed = (db: Db, ids?: number[]): Promise<void> =>
  workWhile(db, () => hasQueued(db) || hasWaiting(db, ids));

/** Resolves once no table holds a word that was edited out or deleted. */
export const untilSwept = (db: Db): Promise<void> =>
  workWhile(db, () => hasQueued(db) || hasDropped(db));
