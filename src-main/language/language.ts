import { latinFillers, otherFillers } from './filler-words.ts';
import { fold, withoutArticle } from './fold.ts';

export type Language = keyof typeof latinFillers;

/** For each filler word, the languages that have it. Empty for those in other scripts. */
let fillers: Map<string, Language[]> | undefined;

function fillerTable(): Map<string, Language[]> {
  if (fillers) return fillers;
  fillers = new Map(otherFillers.split(' ').map((word) => [withoutArticle(fold(word)), []]));
  for (const [language, list] of Object.entries(latinFillers) as [Language, string][]) {
    for (const word of new Set(list.split(' ').map(fold))) {
      fillers.set(word, [...(fillers.get(word) ?? []), language]);
    }
  }
  return fillers;
}

/**
 * The language of a text in Latin letters, told by its filler words. One such word is not enough
 * to overrule English, unless the text has accents: it may be a name or an abbreviation.
 */
export function languageOf(text: string, words: string[]): Language | undefined {
  const votes = new Map<Language, number>();
  for (const word of new Set(words)) {
    for (const language of fillerTable().get(word) ?? []) {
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

export function isFiller(word: string, language: Language | 'any' | undefined): boolean {
  const languages = fillerTable().get(word);
  if (!languages) return false;
  return !languages.length || language === 'any' || languages.includes(language ?? 'en');
}
