import { latinStopWords, otherStopWords } from './stop-words.ts';
import { fold, withoutArticle } from './fold.ts';

export type Language = keyof typeof latinStopWords;

/** For each stop word, the languages that have it. Empty for those in other scripts. */
let stopWords: Map<string, Language[]> | undefined;

function stopWordTable(): Map<string, Language[]> {
  if (stopWords) return stopWords;
  stopWords = new Map(otherStopWords.split(' ').map((word) => [withoutArticle(fold(word)), []]));
  for (const [language, list] of Object.entries(latinStopWords) as [Language, string][]) {
    for (const word of new Set(list.split(' ').map(fold))) {
      stopWords.set(word, [...(stopWords.get(word) ?? []), language]);
    }
  }
  return stopWords;
}

/**
 * The language of a text in Latin letters, told by its stop words. One such word is not enough
 * to overrule English, unless the text has accents: it may be a name or an abbreviation.
 */
export function languageOf(text: string, words: string[]): Language | undefined {
  const votes = new Map<Language, number>();
  for (const word of new Set(words)) {
    for (const language of stopWordTable().get(word) ?? []) {
      votes.set(language, (votes.get(language) ?? 0) + 1);
    }
  }
  let best: Language | undefined = votes.has('en') ? 'en' : undefined;
  let most = Math.max(votes.get('en') ?? 0, /[¿¡à-žơưẠ-ỹ]/.test(text) ? 0 : 1);
  for (const [language, count] of votes) {
    if (count > most) [best, most] = [language, count];
  }
  return best;
}

export function isStopWord(word: string, language: Language | 'any' | undefined): boolean {
  const languages = stopWordTable().get(word);
  if (!languages) return false;
  return !languages.length || language === 'any' || languages.includes(language ?? 'en');
}
