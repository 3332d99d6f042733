import type { Languages } from '../models/runtime.ts';
import { fold } from './text/fold.ts';
import { languageOf } from './text/language.ts';

/** The start of a text is enough to tell its language. */
const sampleCharacters = 600;

/**
 * True on clear signs only: another script, or another language's small words. A few bare words,
 * such as a name or an identifier, pass as English.
 */
function isForeign(text: string): boolean {
  const sample = text.slice(0, sampleCharacters).normalize('NFC');
  const letters = sample.match(/\p{L}/gu)?.length ?? 0;
  const latin = sample.match(/\p{Script=Latin}/gu)?.length ?? 0;
  if (letters - latin > letters / 3) return true;

  // A name is no sign of a language, and every capital but the first may begin one. Nor is what
  // follows an apostrophe.
  const words = (sample.match(/(?<![\p{L}'’])\p{L}+/gu) ?? []).filter(
    (word, at) => at === 0 || word === 'I' || !/^\p{Lu}/u.test(word),
  );
  // Many accents tell of a language whose small words are not listed.
  const accented = words.filter((word) => /[^a-zA-Z]/.test(word)).length;
  const language = languageOf(
    words.join(' '),
    words.map((word) => fold(word)),
  );
  return (language ?? 'en') !== 'en' || accented >= Math.max(3, words.length / 5);
}

/** An English model's scores for another language are noise, so it is not asked. */
export function understands(model: { languages: Languages }, text: string): boolean {
  return model.languages === 'multilingual' || !isForeign(text);
}
