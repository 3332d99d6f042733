import type { Memory } from '../api/memories.ts';
import type { Db } from '../db/handle.ts';
import { topicRow, type TopicRow } from '../db/review.ts';
import { isEpisode, tellsOfChange, tenseOf } from '../language/tense.ts';
import type { Word } from '../language/words.ts';
import { statementOf } from './compare.ts';

/** What a memory is about, by its text and by its labels. */
export interface Topic extends Pick<Memory, 'kind'> {
  happenedOnce: boolean;
  words: Set<string>;
  about: Set<string>;
  /** The text's first meaningful word. */
  opening: string;
  /** The first entry of `about`, which names the topic. */
  heading: string;
  /** A search that finds other memories on this topic. */
  query: string;
}

/** How many memories of a sample hold each word, in their text and in `about`. */
export interface Frequencies {
  memories: number;
  words: Map<string, number>;
  about: Map<string, number>;
}

/** One of the three signals must reach this for two memories to be on one topic. */
const leastSignal = 0.4;
/** So many memories that match one about equally well are a series, such as a diary's entries. */
const seriesLength = 5;
const queryWords = 16;
const topicCharacters = 1000;

const basesOf = (words: Word[]): string[] => words.map(({ base }) => base);

/** "Fixed a typo" stays true whatever comes later. "Moved to Leeds" and "Booked a flight" may not. */
function happenedOnce({ content, kind }: TopicRow): boolean {
  if (kind === 'profile' || kind === 'preference' || tellsOfChange(content)) return false;
  return isEpisode(content) && tenseOf(content) !== 'ahead';
}

export function readTopic(db: Db, id: number): Topic | undefined {
  const row = topicRow(db, id, topicCharacters);
  if (!row) return undefined;
  const { words } = statementOf(row.content);
  const entries = (row.about ?? '').split(/[,，、;]/).map((entry) => statementOf(entry).words);
  const spellings = new Set([...entries.flat(), ...words].map(({ text }) => text));
  return {
    kind: row.kind,
    happenedOnce: happenedOnce(row),
    words: new Set(basesOf(words)),
    about: new Set(basesOf(entries.flat())),
    opening: words[0]?.base ?? '',
    heading: basesOf(entries[0] ?? []).join(' '),
    query: [...spellings].slice(0, queryWords).join(' '),
  };
}

export function countWords(frequencies: Frequencies, topic: Topic): void {
  frequencies.memories++;
  for (const field of ['words', 'about'] as const) {
    const counts = frequencies[field];
    for (const word of topic[field]) counts.set(word, (counts.get(word) ?? 0) + 1);
  }
}

function cosine(a: Set<string>, b: Set<string>, weigh: (word: string) => number): number {
  const sum = (words: string[]): number => words.reduce((total, word) => total + weigh(word), 0);
  const shared = sum([...a].filter((word) => b.has(word)));
  return shared && shared / Math.sqrt(sum([...a]) * sum([...b]));
}

/**
 * How likely it is that one of two memories settles what the other says; 0 if they are not on one
 * topic. `closeness` is a model's view: -1 where it first finds two texts related, 1 for equal ones.
 */
export function relatedness(
  a: Topic,
  b: Topic,
  counts: Frequencies,
  closeness = -Infinity,
): number {
  // The added memories keep every word of a small store from counting as common.
  const rarity = (holders: Map<string, number>) => (word: string) =>
    Math.log(1 + (counts.memories + 20) / (holders.get(word) ?? 1));
  // Two statements that open alike and share half their words count, however common those are.
  const plain = a.opening === b.opening ? cosine(a.words, b.words, () => 1) : 0;
  const byWords = Math.max(cosine(a.words, b.words, rarity(counts.words)), plain < 0.5 ? 0 : plain);
  const sameHeading = a.heading !== '' && a.heading === b.heading;
  const byAbout = 0.75 * cosine(a.about, b.about, rarity(counts.about)) + (sameHeading ? 0.25 : 0);
  const byMeaning = closeness < -1 ? 0 : 0.7 + 0.3 * closeness;

  const best = Math.max(byWords, byAbout, byMeaning);
  if (best < leastSignal) return 0;
  const score = best + 0.25 * (byWords + byAbout + byMeaning - best);
  const oddPair = a.kind && b.kind && a.kind !== b.kind;
  // Each of these makes it less likely that either replaces the other.
  return score * 0.6 ** [a.happenedOnce, b.happenedOnce, oddPair].filter(Boolean).length;
}

/** The candidate to pair a memory with. Its score falls with each other one that is nearly as good. */
export function bestPartner<T extends { score: number }>(candidates: T[]): T | undefined {
  const [best] = candidates.toSorted((a, b) => b.score - a.score);
  if (!best?.score) return undefined;
  const rivals = candidates.filter(({ score }) => score >= 0.7 * best.score).length;
  return rivals < seriesLength ? { ...best, score: best.score / Math.sqrt(rivals) } : undefined;
}
