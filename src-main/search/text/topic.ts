import type { Memory } from '../../api/memories.ts';
import { idsPassing } from '../../db/corpus.ts';
import type { Filter } from '../../db/filter.ts';
import type { Db } from '../../db/handle.ts';
import { sureSimilarity, variantsOf } from '../../language/morphology.ts';
import { isCalendarWord } from '../../language/time-words.ts';
import { isLight, type Word } from '../../language/words.ts';
import { bestFirst, type Scored } from './bm25.ts';
import { newestCount, newestHolders } from './postings.ts';
import { comparedWords } from './signatures.ts';
import { vocabularyOf } from './vocabulary.ts';

// This bounds the work, so that a save takes the same time in a store of any size.
const mostWords = 14;

const lightWeight = 0.3;

/** The newest holders of a word and, if it is rare, of its closest relatives: cron and crontab, vive and vivir. */
function holdersOf(db: Db, { text }: Word): readonly number[] {
  const own = newestHolders(db, text);
  if (text.length < 4 || own.length === newestCount) return own;
  const { start, similarity } = variantsOf(text, undefined);
  const relatives = vocabularyOf(db)
    .starting(start, 0, text.length + 3)
    .filter((word) => word !== text && similarity(word) >= sureSimilarity)
    .slice(0, 3);
  return [...new Set([...own, ...relatives.flatMap((word) => newestHolders(db, word))])];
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
  // The count of a word that fills its list is unknown, and may be that of the whole store.
  const isCommon = (ids: readonly number[]): boolean => ids.length >= newestCount;
  const rare = holders.filter((ids) => !isCommon(ids)).flat();
  const visible = new Set(rare.length ? idsPassing(db, rare, filter) : []);
  visible.delete(id);

  const scores = new Map<number, number>();
  for (const [at, all] of holders.entries()) {
    const others = isCommon(all) ? all : all.filter((other) => visible.has(other));
    const share = isCommon(all) ? 1 / newestCount : 1 / Math.sqrt(others.length);
    const weight = light.includes(words[at] as Word) ? lightWeight : 1;
    for (const other of others) scores.set(other, (scores.get(other) ?? 0) + weight * share);
  }
  const enough: Scored[] = [];
  scores.forEach(
    (score, other) => score >= least && other !== id && enough.push({ id: other, score }),
  );
  if (!enough.length) return [];
  const best = enough.sort(bestFirst).map((each) => each.id);
  return idsPassing(db, best, filter, limit).map((other) => ({
    id: other,
    score: scores.get(other) ?? 0,
  }));
}
