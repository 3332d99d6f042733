import { documents } from '../../db/corpus.ts';
import type { Db } from '../../db/handle.ts';
import type { Filter } from '../../db/filter.ts';
import { bestFirst, type Scored } from './bm25.ts';
import { newestHolders } from './postings.ts';
import type { Word } from '../../language/words.ts';
import { comparedLength, comparedWords, signaturesOf } from './signatures.ts';

const mostCompared = 6;
const leastScore = 0.6;

/** The share of their words that two texts have in common. Stop words count for little. */
function overlap(a: Word[], b: Word[]): number {
  const weigh = (words: Word[]): Map<string, number> =>
    new Map(words.map(({ base, stop }) => [base, stop ? 0.3 : 1]));
  const [ours, theirs] = [weigh(a), weigh(b)];
  let [shared, total] = [0, 0];
  for (const [base, weight] of ours) shared += 2 * Math.min(weight, theirs.get(base) ?? 0);
  for (const weight of [...ours.values(), ...theirs.values()]) total += weight;
  return total && shared / total;
}

/**
 * Whether two short statements open alike and end with another value: "Lives in Lisbon" and
 * "Lives in New York". They share too few words for the overlap to tell.
 */
function isRestated(a: Word[], b: Word[]): boolean {
  const opening = a.findIndex((word, at) => word.base !== b[at]?.base);
  const isValue = (words: Word[]): boolean => words.length > opening && words.length <= opening + 2;
  // The value follows a word such as "in" or "is". After "User likes" comes one of many things.
  const introduces = a[opening - 1]?.stop ?? false;
  return introduces && a.slice(0, opening).some((word) => !word.stop) && isValue(a) && isValue(b);
}

/** Those that share the most, and the least common, signatures come first. */
function candidates(db: Db, words: Word[]): number[] {
  const votes = new Map<number, number>();
  for (const signature of signaturesOf(words)) {
    const ids = newestHolders(db, signature);
    for (const id of ids) votes.set(id, (votes.get(id) ?? 0) + 1 / Math.sqrt(ids.length));
  }
  return Array.from(votes, ([id, score]) => ({ id, score }))
    .sort(bestFirst)
    .map(({ id }) => id);
}

/** Near-duplicates and likely updates of a text, best first, with scores from 0.6 to 1. */
export function similarByWords(db: Db, content: string, filter: Filter, limit: number): Scored[] {
  const words = comparedWords(content);
  const ids = candidates(db, words);
  if (!ids.length) return [];
  const rows = documents(db, ids, filter, {
    characters: comparedLength,
    limit: Math.max(mostCompared, limit),
  });

  const size = Buffer.byteLength(content);
  const similar: Scored[] = [];
  for (const { id, text: start, bytes } of rows) {
    if (similar.length === limit) break;
    if (Math.min(bytes, size) * 3 < Math.max(bytes, size)) continue;
    const other = start === content ? words : comparedWords(start);
    const score = Math.max(overlap(words, other), isRestated(words, other) ? leastScore : 0);
    if (score >= leastScore) similar.push({ id, score });
  }
  return similar.sort(bestFirst);
}
