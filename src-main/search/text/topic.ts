import type { Memory } from '../../api/memories.ts';
import { idsPassing } from '../../db/corpus.ts';
import type { Filter } from '../../db/filter.ts';
import type { Db } from '../../db/handle.ts';
import { sureSimilarity, variantsOf } from '../../language/morphology.ts';
import { isCalendarWord } from '../../language/time-words.ts';
import { isLight, type Word } from '../../language/words.ts';
import { topicOf } from '../labels.ts';
import { bestFirst, type Scored } from './bm25.ts';
import { newestCount, newestHolders, rareHolders } from './postings.ts';
import { comparedWords } from './signatures.ts';
import { topicTerm } from './traits.ts';
import { vocabularyOf } from './vocabulary.ts';

// This bounds the work, so that a save takes the same time in a store of any size.
const mostWords = 14;

const lightWeight = 0.3;

/** The holders of a rare word and of its closest relatives: cron and crontab, vive and vivir. None for a common one. */
function holdersOf(db: Db, { text }: Word): readonly number[] {
  const own = rareHolders(db, text);
  if (!own || text.length < 4) return own ?? [];
  const { start, similarity } = variantsOf(text, undefined);
  const relatives = vocabularyOf(db)
    .starting(start, 0, text.length + 3)
    .filter((word) => word !== text && similarity(word) >= sureSimilarity)
    .slice(0, 3);
  const all = new Set(own);
  for (const word of relatives) {
    const theirs = rareHolders(db, word);
    if (!theirs) return [];
    for (const id of theirs) all.add(id);
  }
  return all.size < newestCount ? [...all] : [];
}

/** The words that tell what a text is about, in order. */
export function tellingWords(text: string): Word[] {
  return comparedWords(text).filter(
    (word) =>
      !word.stop &&
      !isLight(word.text) &&
      !isCalendarWord(word.text) &&
      !/^(?:[\d.]+|[a-z])$/.test(word.text),
  );
}

/**
 * Other memories that share rare words with this one's `about` or text, best first. A word that
 * only the two have counts 1, and one that n others have counts 1/√n.
 */
export function onSameTopic(
  db: Db,
  { id, content, about }: Memory,
  filter: Filter,
  { least, limit }: { least: number; limit: number },
): Scored[] {
  const telling = [...tellingWords(about ?? ''), ...tellingWords(content)];
  const light = comparedWords(content).filter((word) => !word.stop && isLight(word.text));
  const words = [
    ...new Map([...telling, ...light].map((word) => [word.base, word])).values(),
  ].slice(0, mostWords);
  const holders = words.map((word) => holdersOf(db, word));
  // Many texts mention "home", but few have it as their topic.
  const topic = tellingWords(topicOf(about ?? ''));
  if (about && topic.some((word) => !holdersOf(db, word).length))
    holders.push(newestHolders(db, topicTerm(about)));
  const all = holders.flat().filter((other) => other !== id);
  if (!all.length) return [];
  const visible = new Set(idsPassing(db, all, filter));

  const scores = new Map<number, number>();
  for (const [at, ids] of holders.entries()) {
    const others = ids.filter((other) => visible.has(other));
    const weight = light.includes(words[at] as Word) ? lightWeight : 1;
    for (const other of others)
      scores.set(other, (scores.get(other) ?? 0) + weight / Math.sqrt(others.length));
  }
  return Array.from(scores, ([other, score]) => ({ id: other, score }))
    .filter(({ score }) => score >= least)
    .sort(bestFirst)
    .slice(0, limit);
}
