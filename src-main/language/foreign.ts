import { fold } from './fold.ts';
import { languageOf } from './language.ts';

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

  // What follows an apostrophe is no word. A name is no sign of a language, nor is the "de" or
  // "van" inside one, and every capital but the first may begin one.
  const written = sample.match(/(?<![\p{L}'’])\p{L}+/gu) ?? [];
  const isName = (at: number): boolean => at > 0 && /^(?!I$)\p{Lu}/u.test(written[at] ?? '');
  const words = written.filter((_, at) => !isName(at) && !(isName(at - 1) && isName(at + 1)));
  // Many accents tell of a language whose small words are not listed.
  const accented = words.filter((word) => /[^a-zA-Z]/.test(word)).length;
  const language = languageOf(
    words.join(' '),
    words.map((word) => fold(word)),
  );
  return (language ?? 'en') !== 'en' || accented >= Math.max(3, words.length / 5);
}

/** An English model's scores for another language are noise, so it is not asked. */
export function understands(
  model: { languages: 'english' | 'multilingual' },
  text: string,
): boolean {
  return model.languages === 'multilingual' || !isForeign(text);
}
