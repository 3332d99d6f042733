import type { Memory } from '../../api/memories.ts';
import { idsPassing } from '../../db/corpus.ts';
import type { Filter } from '../../db/filter.ts';
import type { Db } from '../../db/handle.ts';
import { sureSimilarity, variantsOf } from '../../language/morphology.ts';
import { isCalendarWord } from '../../language/time-words.ts';
import { isLight, type Word } from '../../language/words.ts';
import { bestFirst, type Scored } from './bm25.ts';
import { newestHolders } from './postings.ts';
import { comparedWords } from './signatures.ts';
import { vocabularyOf } from './vocabulary.ts';

// These bound the work, so that a save takes the same time in a store of any size.
const mostWords = 14;
const newestPerWord = 32;

const lightWeight = 0.3;

/** The word and the closest few of its relatives in the store: cron and crontab, vive and vivir. */
function relativesOf(db: Db, { text }: Word): string[] {
  if (text.length < 4) return [text];
  const { start, similarity } = variantsOf(text, undefined);
  const near = vocabularyOf(db).starting(start, 0, text.length + 3);
  return [
    text,
    ...near.filter((word) => word !== text && similarity(word) >= sureSimilarity).slice(0, 3),
  ];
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
export function onSameTopic(db: Db, { id, content, about }: Memory, filter: Filter): Scored[] {
  const telling = [...tellingWords(about ?? ''), ...tellingWords(content)];
  const light = comparedWords(content).filter((word) => !word.stop && isLight(word.text));
  const words = [
    ...new Map([...telling, ...light].map((word) => [word.base, word])).values(),
  ].slice(0, mostWords);
  const holders = words.map((word) => [
    ...new Set(relativesOf(db, word).flatMap((term) => newestHolders(db, term, newestPerWord))),
  ]);
  const visible = new Set(idsPassing(db, [...new Set(holders.flat())], filter));
  visible.delete(id);

  const scores = new Map<number, number>();
  for (const [at, all] of holders.entries()) {
    const others = all.filter((other) => visible.has(other));
    // The count of a word that fills its list is unknown, and may be that of the whole store.
    const share = all.length >= newestPerWord ? 1 / newestPerWord : 1 / Math.sqrt(others.length);
    const weight = light.includes(words[at] as Word) ? lightWeight : 1;
    for (const other of others) scores.set(other, (scores.get(other) ?? 0) + weight * share);
  }
  return Array.from(scores, ([other, score]) => ({ id: other, score })).sort(bestFirst);
}
