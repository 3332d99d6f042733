import { tokenOf } from './keys.ts';
import { meaningfulWords } from './meaningful.ts';

/** Long memories are compared by their start. */
export const comparedLength = 1500;

/**
 * A few small sets of a text's words, indexed as terms, of which a close text very likely shares
 * one: how it starts, how it ends, and pairs that a hash picks whatever their order. Looking these
 * up takes the same time in a store of any size.
 */
export function signaturesOf(content: string): string[] {
  const words = [...new Set(meaningfulWords(content.slice(0, comparedLength)))];
  const count = words.length;
  if (!count) return [];
  const [a, b, c] = words
    .map((word) => [tokenOf(word), word])
    .sort()
    .map(([, word]) => word);
  const sets = [
    count <= 4 ? words.slice(0, 1) : words.slice(0, 4),
    count <= 8 ? words.slice(0, 2) : [a, b],
    words.slice(count <= 8 ? -2 : -4),
    [a, b],
    [a, c ?? b],
    [b ?? a, c ?? a],
  ];
  return [...new Set(sets.map((set) => `~${tokenOf(set.sort().join(' '))}`))];
}
