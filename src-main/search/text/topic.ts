import type { Memory } from '../../api/memories.ts';
import { idsPassing } from '../../db/corpus.ts';
import type { Filter } from '../../db/filter.ts';
import type { Db } from '../../db/handle.ts';
import { isCalendarWord } from '../../language/time-words.ts';
import { isLight, type Word } from '../../language/words.ts';
import { bestFirst, type Scored } from './bm25.ts';
import { newestHolders } from './postings.ts';
import { comparedWords } from './signatures.ts';
import { inflectionsOf } from './vocabulary.ts';

// These bound the work, so that a save takes the same time in a store of any size.
const mostWords = 14;
const newestPerWord = 32;

/** The words that tell what a text is about, in order. */
export function tellingWords(text: string): Word[] {
  return comparedWords(text).filter((word) => !word.stop && !isLight(word.text) && !isCalendarWord(word.text) && !/^(?:[\d.]+|[a-z])$/.test(word.text));
}

/**
 * Other memories that share rare words with this one's `about` or text, best first. A word that
 * only the two have counts 1, and one that n others have counts 1/√n.
 */
export function onSameTopic(db: Db, { id, content, about }: Memory, filter: Filter): Scored[] {
  const words = new Map([...tellingWords(about ?? ''), ...tellingWords(content)].slice(0, mostWords).map((word) => [word.base, word]));
  const holders = Array.from(words.values(), (word) => [
    ...new Set(inflectionsOf(db, word).flatMap((term) => newestHolders(db, term, newestPerWord))),
  ]);
  const visible = new Set(idsPassing(db, [...new Set(holders.flat())], filter));
  visible.delete(id);

  const scores = new Map<number, number>();
  for (const all of holders) {
    const others = all.filter((other) => visible.has(other));
    // The count of a word that fills its list is unknown, and may be that of the whole store.
    const share = all.length >= newestPerWord ? 1 / newestPerWord : 1 / Math.sqrt(others.length);
    for (const other of others) scores.set(other, (scores.get(other) ?? 0) + share);
  }
  return Array.from(scores, ([other, score]) => ({ id: other, score })).sort(bestFirst);
}
