import { documents } from '../db/corpus.ts';
import type { Db } from '../db/handle.ts';
import { lastId } from '../db/queries.ts';
import { guessLanguage } from '../language/foreign.ts';
import type { LanguageCount } from '../models/fit.ts';

const sampleSize = 400;

/** Counts the languages in an even sample of the memories. */
export function countLanguages(db: Db): LanguageCount {
  const last = lastId(db);
  const size = Math.min(last, sampleSize);
  const ids = Array.from({ length: size }, (_, at) => last - Math.floor((at * last) / size));
  const texts = documents(db, ids, {}, { characters: 200, mostBytes: 50_000 });
  const others = texts.filter(({ text }) => guessLanguage(text) === 'other').length;
  return { sampled: texts.length, others };
}
