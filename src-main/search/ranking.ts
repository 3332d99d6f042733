import type { Embedder } from '../models/runtime.ts';
import type { Candidate } from './candidates.ts';
import type { TextHit } from './text/index.ts';
import type { Hit } from './types.ts';

export interface Ranked extends Candidate {
  /** Missing where no model could judge the memory, which then keeps its place by words. */
  score: number | undefined;
  byMeaning: boolean;
}

const wordsWeight = 0.4;

export const hasScore = (item: Ranked): item is Ranked & { score: number } =>
  item.score !== undefined;

/** Sorts what has a score, best first, around what has none. An exact name or identifier wins. */
export function inOrder(list: Ranked[]): Ranked[] {
  const exact = (item: Ranked): number => Number(item.words?.exact ?? false);
  const scored = list
    .filter(hasScore)
    .sort((a, b) => exact(b) - exact(a) || b.score - a.score || b.id - a.id);
  return list.map((item) => (hasScore(item) && scored.shift()) || item);
}

/** `candidates` come with those found by words first, in their order. */
export function fuse(candidates: Candidate[], { unrelatedBelow }: Embedder): Ranked[] {
  const bestByWords = candidates[0]?.words?.score ?? 1;
  const ranked = candidates.map((candidate) => {
    const { words, near } = candidate;
    const meaning = near && (near.similarity - unrelatedBelow) / (1 - unrelatedBelow);
    return {
      ...candidate,
      score:
        meaning === undefined
          ? undefined
          : meaning + (wordsWeight * (words?.score ?? 0)) / bestByWords,
      byMeaning: (meaning ?? -1) >= 0,
    };
  });
  return inOrder(ranked.filter((item) => item.words ?? item.byMeaning));
}

/** The ranked memories, then the rest of those found by words. */
export function toHits(ranked: Ranked[], byWords: TextHit[]): Hit[] {
  const seen = new Set(ranked.map((item) => item.id));
  return [
    ...ranked.map(({ id, content, words, near, byMeaning }): Hit => {
      if (!near || !byMeaning) return { id, by: 'words' };
      const by = words ? 'both' : 'meaning';
      const whole = near.end - near.start === content.length;
      return whole ? { id, by } : { id, by, passage: [near.start, near.end] };
    }),
    ...byWords.filter(({ id }) => !seen.has(id)).map(({ id }): Hit => ({ id, by: 'words' })),
  ];
}
