import { scalar, sql, type Db } from '../../db/handle.ts';
import { idOf, keyOf, keysPerMemory, hashTerm } from './keys.ts';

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
  /** Of terms whose whole list was not needed. */
  newest: Map<string, number[]>;
  /** Terms that fill such a list. Only a removal can change that. */
  common: Set<string>;
  /** The store has no long text, which spares every term a look-up. */
  allShort?: boolean;
}

const caches = new WeakMap<Db, Cache>();
const none: Postings = new Float64Array();

function cacheOf(db: Db): Cache {
  let cache = caches.get(db);
  if (cache) return cache;
  cache = { entries: new Map(), bytes: 0, newest: new Map(), common: new Set() };
  caches.set(db, cache);
  return cache;
}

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

/** A long text is in FTS5 with its opening, and in its own table whole. The higher count holds. */
function withLongTexts(db: Db, term: string, keys: number[], from: number): number[] {
  const cache = cacheOf(db);
  if (!db.inTransaction) cache.allShort ??= !scalar(db, 'SELECT 1 FROM long_texts');
  if (cache.allShort) return keys;
  const long = sql<{ id: number; band: number; length: number }>(
    db,
    `SELECT id, band, length FROM long_postings CROSS JOIN long_texts USING (serial)
     CROSS JOIN text_terms USING (id) WHERE term = ? AND whole AND NOT dropped AND id >= ?`,
  ).all(term, idOf(from));
  if (!long.length) return keys;
  const all = Float64Array.from([
    ...keys,
    ...long.map((row) => keyOf(row.id, row.band, row.length)),
  ]).sort();
  return Array.from(all).filter((key, at) => idOf(key) !== idOf(all[at + 1] ?? 0));
}

function read(db: Db, term: string, { keys, staleFrom }: Entry): Postings {
  // One JSON text crosses into JavaScript several times faster than a row for each key.
  const query = 'SELECT json_group_array(rowid) FROM text_postings(?) WHERE rowid >= ?';
  const posted = JSON.parse(
    scalar<string>(db, query, hashTerm(term), BigInt(staleFrom)) ?? '[]',
  ) as number[];
  const fresh = withLongTexts(db, term, posted, staleFrom);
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
  const cache = cacheOf(db);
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

export const newestCount = 32;
const mostNewestLists = 1000;
const mostCommon = 5000;

/** The ids of the newest few memories that hold a term. It reads no more as the store grows. */
export function newestHolders(db: Db, term: string): readonly number[] {
  const { newest } = cacheOf(db);
  const known = newest.get(term);
  if (known) return known;
  const query = `SELECT json_group_array(rowid / ${keysPerMemory}) FROM
    (SELECT rowid FROM text_postings(?) ORDER BY rowid DESC LIMIT ${newestCount})`;
  const ids = JSON.parse(scalar<string>(db, query, hashTerm(term)) ?? '[]') as number[];
  if (newest.size >= mostNewestLists) newest.clear();
  if (!db.inTransaction) newest.set(term, ids);
  return ids;
}

/** All the memories that hold a term, or null if they are more than a few. */
export function rareHolders(db: Db, term: string): readonly number[] | null {
  const { common } = cacheOf(db);
  if (common.has(term)) return null;
  const ids = newestHolders(db, term);
  if (ids.length < newestCount) return ids;
  if (common.size >= mostCommon) common.clear();
  if (!db.inTransaction) common.add(term);
  return null;
}

/** Call it when a memory leaves the index. */
export function forgetCommonTerms(db: Db): void {
  caches.get(db)?.common.clear();
}

/**
 * Marks the cached postings of these terms, or else of all, as stale from this memory on. That is
 * harmless if the change is rolled back.
 */
export function markChanged(db: Db, id: number, terms?: () => string[]): void {
  const cache = caches.get(db);
  if (!cache) return;
  const { entries, newest } = cache;
  if (!terms) {
    newest.clear();
    cache.allShort = undefined;
  }
  for (const term of terms?.() ?? entries.keys()) {
    newest.delete(term);
    const entry = entries.get(term);
    if (entry) entry.staleFrom = Math.min(entry.staleFrom, id * keysPerMemory);
  }
}

export function forgetPostings(db: Db): void {
  caches.delete(db);
}
