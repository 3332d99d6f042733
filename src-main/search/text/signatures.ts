import { hashTerm } from './keys.ts';
import { wordsOf, type Word } from '../../language/words.ts';

/** Long memories are compared by their start. */
export const comparedLength = 1500;

/** A save asks twice for the same text: to index it, and to find those like it. */
let latest: { start: string; words: Word[] } = { start: '', words: [] };

export function comparedWords(content: string): Word[] {
  const start = content.slice(0, comparedLength);
  if (start !== latest.start) latest = { start, words: wordsOf(start, true) };
  return latest.words;
}

/**
 * A few small sets of a text's words, indexed as terms, of which a close text very likely shares
 * one: how it starts, how it ends, and pairs that a hash picks whatever their order. Looking these
 * up takes the same time in a store of any size.
 */
export function signaturesOf(all: Word[]): string[] {
  const bases = new Set<string>();
  for (const { stop, base } of all) if (!stop) bases.add(base);
  const words = [...bases];
  const count = words.length;
  if (!count) return [];
  const hashes = words.map(hashTerm);
  const [a, b, c] = hashes
    .toSorted()
    .slice(0, 3)
    .map((hash) => words[hashes.indexOf(hash)]);
  const sets = [words.slice(0, count <= 4 ? 1 : 4), words.slice(count <= 8 ? -2 : -4), [a, b ?? a]];
  // The fewer words a text has, the more likely one change is to spoil all three.
  if (count <= 8) sets.push(words.slice(0, 2));
  if (count <= 4) sets.push([a, c ?? a], [b ?? a, c ?? a]);
  return [...new Set(sets.map((set) => `~${hashTerm(set.sort().join(' '))}`))];
}
