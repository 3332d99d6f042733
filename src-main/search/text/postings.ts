import { scalar, type Db } from '../../db/handle.ts';
import { idOf, keysPerMemory, hashTerm } from './keys.ts';

/** The keys of the memories that hold a term, ascending. */
export type Postings = Float64Array;

interface Entry {
  keys: Postings;
  /** From this key on, the index may have changed since the list was read. */
  staleFrom: number;
}

interface Cache {
  /** Least recently used first. */
  entries: Map<string, Entry>;
  bytes: number;
}

const caches = new WeakMap<Db, Cache>();
const none: Postings = new Float64Array();

const bytesOf = (keys: Postings): number => 300 + keys.byteLength;

/** The index of the first key that is not below `key`. */
export function seek(keys: Postings, key: number): number {
  let [low, high] = [0, keys.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((keys[middle] as number) < key) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The key with which a memory is in the list. */
export function keyIn(keys: Postings, id: number): number | undefined {
  const key = keys[seek(keys, id * keysPerMemory)];
  return key !== undefined && key < (id + 1) * keysPerMemory ? key : undefined;
}

function read(db: Db, term: string, { keys, staleFrom }: Entry): Postings {
  // One JSON text crosses into JavaScript several times faster than a row for each key.
  const query = 'SELECT json_group_array(rowid) FROM text_postings(?) WHERE rowid >= ?';
  const fresh = JSON.parse(
    scalar<string>(db, query, hashTerm(term), BigInt(staleFrom)) ?? '[]',
  ) as number[];
  const kept = seek(keys, staleFrom);
  if (!kept && !fresh.length) return none;
  const all = new Float64Array(kept + fresh.length);
  all.set(keys.subarray(0, kept));
  all.set(fresh, kept);
  return all;
}

/**
 * Reading a common term's list is most of a search's work, and the common terms come back in
 * query after query. So lists are kept, within a budget that follows the number of memories.
 */
export function postingsOf(db: Db, term: string, memories: number): Postings {
  let cache = caches.get(db);
  if (!cache) caches.set(db, (cache = { entries: new Map(), bytes: 0 }));
  const known = cache.entries.get(term);
  const keys =
    known?.staleFrom === Infinity
      ? known.keys
      : read(db, term, known ?? { keys: none, staleFrom: 0 });
  // What is read inside a transaction may yet be rolled back.
  if (db.inTransaction) return keys;

  cache.entries.delete(term);
  cache.entries.set(term, { keys, staleFrom: Infinity });
  cache.bytes += bytesOf(keys) - (known ? bytesOf(known.keys) : 0);
  const budget = 1_500_000 + 48 * memories;
  if (cache.bytes <= budget) return keys;
  for (const [oldTerm, old] of cache.entries) {
    cache.entries.delete(oldTerm);
    cache.bytes -= bytesOf(old.keys);
    if (cache.bytes <= budget * 0.9) break;
  }
  return keys;
}

/** The ids of the newest few memories that hold a term. It reads no more as the store grows. */
export function newestHolders(db: Db, term: string, limit: number): number[] {
  const query = `SELECT json_group_array(rowid) FROM
    (SELECT rowid FROM text_postings(?) ORDER BY rowid DESC LIMIT ${limit})`;
  return (JSON.parse(scalar<string>(db, query, hashTerm(term)) ?? '[]') as number[]).map(idOf);
}

/** Marks cached postings as stale from this memory on, which is harmless if the change is rolled back. */
export function markChanged(db: Db, id: number, terms: () => string[]): void {
  const entries = caches.get(db)?.entries;
  if (!entries) return;
  for (const term of terms()) {
    const entry = entries.get(term);
    if (entry) entry.staleFrom = Math.min(entry.staleFrom, id * keysPerMemory);
  }
}

export function forgetPostings(db: Db): void {
  caches.delete(db);
}
