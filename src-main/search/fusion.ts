import type { Span } from '../api/memories.ts';
import type { Embedder } from '../models/runtime.ts';
import type { Candidate } from './candidates.ts';
import type { TextHit } from './text/search.ts';
import type { Hit } from './types.ts';

export interface Ranked extends Candidate {
  /** Missing where no model could judge the memory, which then keeps its place by words. */
  score: number | undefined;
  byMeaning: boolean;
}

/**
 * Score fusion: the cosine is rescaled so that the model's `unrelatedBelow` is 0, and the BM25
 * score, relative to the best one, is added with this weight.
 */
const wordsWeight = 0.7;
/** If the best rescaled cosine is above 0, a memory this far below it, or below 0, is still a match. */
const belowBest = 0.4;
const belowRelated = 0.1;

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
  const meaningOf = ({ near }: Candidate): number =>
    near ? (near.similarity - unrelatedBelow) / (1 - unrelatedBelow) : -Infinity;
  const best = Math.max(...candidates.map(meaningOf));
  const floor = best < 0 ? 0 : Math.max(best - belowBest, -belowRelated);
  const bestByWords = candidates[0]?.words?.score ?? 1;
  const ranked = candidates.map((candidate) => {
    const meaning = meaningOf(candidate);
    const words = (candidate.words?.score ?? 0) / bestByWords;
    const score = candidate.near && meaning + wordsWeight * words;
    return { ...candidate, score, byMeaning: meaning >= floor };
  });
  return inOrder(ranked.filter((item) => item.words ?? item.byMeaning));
}

/** The nearest passage of a long memory, unless the query's words tell better where to look. */
export function passageByMeaning({ content, words, near }: Candidate): Span | undefined {
  if (!near || near.end - near.start === content.length) return undefined;
  return words && (words.exact || words.coverage >= 0.5) ? undefined : [near.start, near.end];
}

/** The ranked memories, then the rest of those found by words. */
export function toHits(ranked: Ranked[], byWords: TextHit[]): Hit[] {
  const seen = new Set(ranked.map((item) => item.id));
  return [
    ...ranked.map((item): Hit => {
      if (!item.byMeaning) return { id: item.id, by: 'words' };
      return { id: item.id, by: item.words ? 'both' : 'meaning', passage: passageByMeaning(item) };
    }),
    ...byWords.filter(({ id }) => !seen.has(id)).map(({ id }): Hit => ({ id, by: 'words' })),
  ];
}
