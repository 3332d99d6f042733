import { fold } from './fold.ts';
import { languageOf } from './language.ts';

/** The start of a text is enough to tell its language. */
export const sampleCharacters = 600;

/** Letters that are no part of an identifier, a path or a flag, and do not follow an apostrophe. */
const plainWord = /(?<![\p{L}\p{M}\p{N}'’_./\\@#-])\p{L}+(?![\p{L}\p{N}_/\\@]|[.-][\p{L}\p{N}])/gu;

/**
 * A guess, from script, accents and small words. A few bare words, such as a name or an
 * identifier, are `unknown`.
 */
export function guessLanguage(text: string): 'english' | 'other' | 'unknown' {
  const sample = text.slice(0, sampleCharacters).normalize('NFC');
  const letters = sample.match(/\p{L}/gu)?.length ?? 0;
  const latin = sample.match(/\p{Script=Latin}/gu)?.length ?? 0;
  if (letters - latin > letters / 3) return 'other';

  // A name is no sign of a language, nor is the "de" or "van" inside one, and every capital but
  // the first may begin one.
  const written = sample.match(plainWord) ?? [];
  const isName = (at: number): boolean => at > 0 && /^(?!I$)\p{Lu}/u.test(written[at] ?? '');
  const words = written.filter((_, at) => !isName(at) && !(isName(at - 1) && isName(at + 1)));
  // Many accents tell of a language whose small words are not listed.
  const accented = words.filter((word) => /[^a-zA-Z]/.test(word)).length;
  if (accented >= Math.max(3, words.length / 5)) return 'other';
  const language = languageOf(
    words.join(' '),
    words.map((word) => fold(word)),
  );
  return language ? (language === 'en' ? 'english' : 'other') : 'unknown';
}

/** An English model's scores for another language are mostly noise. */
export function understands(
  model: { languages: 'english' | 'multilingual' },
  text: string,
): boolean {
  return model.languages === 'multilingual' || guessLanguage(text) !== 'other';
}
