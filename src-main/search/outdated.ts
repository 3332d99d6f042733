// Guesses at which memories are versions of one fact, where nobody has linked them. It takes a
// strong sign: nearly the same text, the same labelled topic, or a text that tells of a change.
import type { Memory } from '../api/memories.ts';
import { idsPassing } from '../db/corpus.ts';
import type { Filter } from '../db/filter.ts';
import type { Db } from '../db/handle.ts';
import { getMemories } from '../db/queries.ts';
import { tellsOfChange } from '../language/tense.ts';
import type { Scored } from './text/bm25.ts';
import { newestHolders } from './text/postings.ts';
import { similarByWords } from './text/similar.ts';
import { onSameTopic } from './text/topic.ts';
import { isLogEntry, seriesTerm } from './text/traits.ts';

const shown = 3;
const examined = 10;
/** A longer text without labels is a document, not one fact. */
const longestFact = 400;

const sittingMs = 10 * 60_000;

/** The least score by words, as in `onSameTopic`, and by meaning, as in `Meaning.related`. */
const least = {
  labelled: { words: 2.2, meaning: 1 },
  change: { words: 0.3, meaning: 0 },
  other: { words: 1, meaning: 0.5 },
};
type Measure = 'words' | 'meaning';

const isLog = (memory: Memory): boolean => isLogEntry(memory.content, memory);
const isFact = ({ about, content }: Memory): boolean => !!about || content.length <= longestFact;

/** The score from which `newer` may put `older` out of date. */
function needed(newer: Memory, older: Memory, by: Measure): number {
  const isChange = tellsOfChange(newer.content);
  if (!isFact(older)) return Infinity;
  if (!newer.about || !older.about)
    return isLog(older) ? Infinity : least[isChange ? 'change' : 'other'][by];
  // An event seldom replaces a state, or the other way round, and two log entries are both true.
  const isOtherKind = (newer.kind === 'event') !== (older.kind === 'event');
  const isUnlikely = !isChange && (isOtherKind || (isLog(newer) && isLog(older)));
  return least.labelled[by] * (isUnlikely ? 1.6 : 1);
}

/** Reciprocal rank fusion. */
function fused(lists: number[][]): number[] {
  const scores = new Map<number, number>();
  for (const list of lists)
    list.forEach((id, rank) => scores.set(id, (scores.get(id) ?? 0) + 1 / (rank + 2)));
  return [...scores].sort((a, b) => b[1] - a[1]).map(([id]) => id);
}

/** The ids of the first few whose score reaches what `bar` asks of each. */
function reaching(db: Db, list: Scored[], bar: (other: Memory) => number): number[] {
  const scores = new Map(list.slice(0, examined).map(({ id, score }) => [id, score]));
  return getMemories(db, [...scores.keys()])
    .filter((other) => (scores.get(other.id) ?? 0) >= bar(other))
    .map(({ id }) => id);
}

/** One more "Fixed a typo" among several replaces none of them. */
function isRoutine(db: Db, memory: Memory, filter: Filter): boolean {
  if (!isLog(memory)) return false;
  return (
    idsPassing(db, newestHolders(db, seriesTerm(memory.content), examined), filter, 3).length === 3
  );
}

/** What a new memory may repeat or put out of date. `nearest` are its neighbours by meaning. */
export function mayReplace(db: Db, memory: Memory, filter: Filter, nearest: Scored[]): number[] {
  const from = (list: Scored[], score: number): number[] =>
    list.filter((other) => other.score >= score && other.id !== memory.id).map(({ id }) => id);
  const alike = similarByWords(db, memory.content, filter, shown + 1);
  if (isRoutine(db, memory, filter)) return from(alike, 0.95).slice(0, shown);

  const lists = [from(alike, 0), memory.about ? [] : from(nearest, 1)];
  if (isFact(memory)) {
    const byWords = onSameTopic(db, memory, filter).filter(
      ({ score }) => score >= least.change.words,
    );
    lists.unshift(
      reaching(db, byWords, (older) => needed(memory, older, 'words')),
      reaching(db, nearest, (older) => needed(memory, older, 'meaning')),
    );
  }
  return fused(lists).slice(0, shown);
}

/**
 * The likeliest other version of a memory that a search has found: a later one that tells of a
 * change or has the same labelled topic, or else the earlier one that it changed.
 */
export function unlinkedVersion(
  db: Db,
  memory: Memory,
  filter: Filter,
  nearest: Scored[],
  when: 'later' | 'earlier',
): number | undefined {
  if (!isFact(memory) || isLog(memory)) return undefined;
  const bar = (other: Memory, by: Measure): number => {
    const [newer, older] = when === 'later' ? [other, memory] : [memory, other];
    const isInOrder = (newer.createdAt - older.createdAt || newer.id - older.id) > 0;
    const hasSign =
      when === 'earlier' || (newer.about && older.about) || tellsOfChange(newer.content);
    if (!isInOrder || !hasSign || other.project !== memory.project) return Infinity;
    // What was said in one sitting was most likely true at once.
    const isOneSitting = newer.createdAt - older.createdAt < sittingMs;
    return Math.max(needed(newer, older, by), isOneSitting ? least.labelled[by] : 0);
  };
  return fused([
    reaching(db, nearest, (other) => bar(other, 'meaning')),
    reaching(db, onSameTopic(db, memory, filter), (other) => bar(other, 'words')),
  ])[0];
}
