// Guesses at which memories are versions of one fact, where nobody has linked them. It takes a
// strong sign: nearly the same text, the same labelled topic, or a text that tells of a change.
import type { Memory } from '../api/memories.ts';
import { idsPassing } from '../db/corpus.ts';
import type { Filter } from '../db/filter.ts';
import type { Db } from '../db/handle.ts';
import { getMemories } from '../db/queries.ts';
import { tellsOfChange, tenseOf } from '../language/tense.ts';
import { isCapital } from '../language/terms.ts';
import { sittingMs } from './context.ts';
import { topicOf } from './labels.ts';
import type { Scored } from './text/bm25.ts';
import { totalsOf } from './text/indexing.ts';
import { newestHolders } from './text/postings.ts';
import { searchText } from './text/search.ts';
import { similarByWords } from './text/similar.ts';
import { onSameTopic, tellingWords } from './text/topic.ts';
import { isLogEntry, seriesTerm } from './text/traits.ts';

const shown = 3;
const examined = 10;
/** A longer text without labels is a document, not one fact. */
const longestFact = 400;
/** In a larger store a whole search would slow the save. */
const mostSearched = 5000;

/** The least score by words, as in `onSameTopic`, and by meaning, as in `Meaning.related`. */
const least = {
  /** A text that tells of a change. */
  likely: { words: 0.2, meaning: -0.1 },
  /** Labels with the same topic, a text that tells what happened, or texts with one subject. */
  possible: { words: 0.4, meaning: 0.25 },
  /** No sign at all. One word in common, however rare, is mostly chance. */
  unlikely: { words: 1.3, meaning: 0.5 },
  near: { words: 1.6, meaning: 0.7 },
  /** Labels on one broad theme share words, and are close in meaning, without a shared topic. */
  labelled: { words: 2.2, meaning: 1 },
};
type Measure = 'words' | 'meaning';

const isLog = (memory: Memory): boolean => isLogEntry(memory.content, memory);
const isFact = ({ about, content }: Memory): boolean => !!about || content.length <= longestFact;

const basesOf = (text: string): string[] => tellingWords(text).map(({ base }) => base);

/** Counts the topics, 0 to 2, that the other's labels have. */
function topicsShared(a: string, b: string): number {
  const holds = (labels: string, other: string): boolean => {
    const [topic, words] = [basesOf(topicOf(other)), basesOf(labels)];
    return topic.length > 0 && topic.every((base) => words.includes(base));
  };
  return Number(holds(a, b)) + Number(holds(b, a));
}

/** The next version of a statement is likely to keep one of its first words, or a name. */
function shareSubject(a: string, b: string): boolean {
  const subjects = (text: string): string[] =>
    tellingWords(text)
      .filter(({ span }, at) => at < 2 || isCapital(text.charAt(span[0])))
      .map(({ base }) => base);
  const theirs = subjects(b);
  return subjects(a).some((base) => theirs.includes(base));
}

/** What it takes for `newer` to put `older` out of date. Undefined if it cannot. */
function needed(newer: Memory, older: Memory): Record<Measure, number> | undefined {
  const isChange = tellsOfChange(newer.content);
  if (!isFact(older)) return { words: Infinity, meaning: 1 };
  if (!newer.about || !older.about) {
    if (isLog(older)) return undefined;
    if (isChange) return least.likely;
    const isNews = !isLog(newer) && tenseOf(newer.content) === 'past';
    return isNews || newer.about || shareSubject(newer.content, older.content)
      ? least.possible
      : least.unlikely;
  }
  if (isLog(newer) && isLog(older) && seriesTerm(newer.content) === seriesTerm(older.content))
    return undefined;
  // An event seldom replaces a state, or the other way round, and what was done stays done.
  const isAlike = (newer.kind === 'event') === (older.kind === 'event') && !isLog(older);
  if (!isAlike && !isChange) return { words: 1.6 * least.labelled.words, meaning: Infinity };
  const topics = isLog(newer) ? 0 : topicsShared(newer.about, older.about);
  if (topics + Number(isChange) >= 2) return least.possible;
  return topics || isChange ? least.near : least.labelled;
}

/** Leaves out those that `needed` cannot accept. Without `newer`, any of them may be the newer one. */
function sharingWords(db: Db, memory: Memory, filter: Filter, newer?: Memory): Scored[] {
  const { words } = !newer || tellsOfChange(newer.content) ? least.likely : least.possible;
  return onSameTopic(db, memory, filter, { least: words, limit: examined });
}

/** Reciprocal rank fusion. */
function fused(lists: number[][]): number[] {
  const scores = new Map<number, number>();
  for (const list of lists)
    list.forEach((id, rank) => scores.set(id, (scores.get(id) ?? 0) + 1 / (rank + 2)));
  return [...scores].sort((a, b) => b[1] - a[1]).map(([id]) => id);
}

/** The ids of the first few whose score reaches what `bar` asks of each. */
function reaching(db: Db, list: Scored[], bar: (other: Memory) => number | undefined): number[] {
  if (!list.length) return [];
  const scores = new Map(list.slice(0, examined).map(({ id, score }) => [id, score]));
  return getMemories(db, [...scores.keys()])
    .filter((other) => (scores.get(other.id) ?? 0) >= (bar(other) ?? Infinity))
    .map(({ id }) => id);
}

/** One more "Fixed a typo" among several replaces none of them. */
function isRoutine(db: Db, memory: Memory, filter: Filter): boolean {
  if (!isLog(memory)) return false;
  return (
    idsPassing(db, newestHolders(db, seriesTerm(memory.content)).slice(0, examined), filter, 3)
      .length === 3
  );
}

/** News without labels may share only a number or a title with what it outdates. A search finds that. */
function searchedFor(db: Db, { id, content, about }: Memory, filter: Filter): number[] {
  const isNews = !about && (tellsOfChange(content) || tenseOf(content) === 'past');
  if (!isNews || totalsOf(db).memories > mostSearched) return [];
  const hits = searchText(db, content, { filter, limit: shown + 1 });
  return hits.map((hit) => hit.id).filter((other) => other !== id);
}

/** What a new memory may repeat or put out of date. `nearest` are its neighbours by meaning. */
export function mayReplace(db: Db, memory: Memory, filter: Filter, nearest: Scored[]): number[] {
  const alike = similarByWords(db, memory.content, filter, shown + 1).filter(
    ({ id }) => id !== memory.id,
  );
  // Of an entry in a log, only a duplicate is worth telling.
  const lists = [reaching(db, alike, (older) => (isLog(memory) && isLog(older) ? 0.95 : 0))];
  let searched: number[] = [];
  if (isFact(memory) && (memory.about || !isRoutine(db, memory, filter))) {
    searched = searchedFor(db, memory, filter);
    const byWords = sharingWords(db, memory, filter, memory);
    const byMeaning = reaching(db, nearest, (older) => needed(memory, older)?.meaning);
    // A new version seldom keeps the old one's words, so meaning has two votes.
    lists.unshift(
      reaching(db, byWords, (older) => needed(memory, older)?.words),
      byMeaning,
      byMeaning,
    );
  } else if (!isFact(memory)) lists.push(reaching(db, nearest, () => 1));
  return [...new Set([...fused(lists), ...searched])].slice(0, shown);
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
    if (isOneSitting && !newer.about) return by === 'words' ? least.labelled.words : Infinity;
    return needed(newer, older)?.[by] ?? Infinity;
  };
  const byWords = sharingWords(db, memory, filter, when === 'earlier' ? memory : undefined);
  return fused([
    reaching(db, nearest, (other) => bar(other, 'meaning')),
    reaching(db, byWords, (other) => bar(other, 'words')),
  ])[0];
}
