import { stopwords as danish } from '@orama/stopwords/danish';
import { stopwords as dutch } from '@orama/stopwords/dutch';
import { stopwords as english } from '@orama/stopwords/english';
import { stopwords as finnish } from '@orama/stopwords/finnish';
import { stopwords as french } from '@orama/stopwords/french';
import { stopwords as german } from '@orama/stopwords/german';
import { stopwords as hungarian } from '@orama/stopwords/hungarian';
import { stopwords as indonesian } from '@orama/stopwords/indonesian';
import { stopwords as italian } from '@orama/stopwords/italian';
import { stopwords as norwegian } from '@orama/stopwords/norwegian';
import { stopwords as portuguese } from '@orama/stopwords/portuguese';
import { stopwords as romanian } from '@orama/stopwords/romanian';
import { stopwords as spanish } from '@orama/stopwords/spanish';
import { stopwords as swedish } from '@orama/stopwords/swedish';
import { stopwords as turkish } from '@orama/stopwords/turkish';
import type { Languages } from '../models/runtime.ts';

const commonInEnglish = new Set([...english, 'a', 'i']);
const commonElsewhere = [
  danish,
  dutch,
  finnish,
  french,
  german,
  hungarian,
  indonesian,
  italian,
  norwegian,
  portuguese,
  romanian,
  spanish,
  swedish,
  turkish,
].map((words) => new Set(words));

/** The start of a text is enough to tell its language. */
const sampleCharacters = 600;

/**
 * True on clear signs only: another script, or more of another language's small words and accents
 * than of English's. A few bare words, such as a name or an identifier, pass as English.
 */
function isForeign(text: string): boolean {
  const sample = text.slice(0, sampleCharacters).normalize('NFC');
  const letters = sample.match(/\p{L}/gu)?.length ?? 0;
  const latin = sample.match(/\p{Script=Latin}/gu)?.length ?? 0;
  if (letters - latin > letters / 3) return true;

  const written = sample.replaceAll('’', "'").match(/\p{L}[\p{L}']*/gu) ?? [];
  // A name is no sign of a language, and every capital but the first may begin one.
  const words = written
    .filter((word, at) => at === 0 || word === 'I' || !/^\p{Lu}/u.test(word))
    .map((word) => word.toLowerCase());
  const others = words.filter((word) => !commonInEnglish.has(word));
  const signs = (common: Set<string>): number =>
    new Set(others.filter((word) => common.has(word) || /[^a-z']/.test(word))).size;
  const foreign = Math.max(...commonElsewhere.map(signs));
  const inEnglish = new Set(words).size - new Set(others).size;
  return foreign >= 2 && foreign > inEnglish && foreign >= new Set(words).size / 8;
}

/** An English model's scores for another language are noise, so it is not asked. */
export function understands(model: { languages: Languages }, text: string): boolean {
  return model.languages === 'multilingual' || !isForeign(text);
}
