import { uninflected } from './english.ts';
import type { Language } from './language.ts';

/** How much an inflection counts for a query's word, which itself counts 1. */
export const inflection = 0.9;

/** Below this, a match is a guess. */
export const sureSimilarity = 0.6;

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

const isLatin = (word: string): boolean => word.charCodeAt(0) < 0x370;

/** Turkish and the scripts of India have many roots of two letters. */
function shortestRoot(word: string, language: Language | undefined): number {
  return language === 'tr' || word.charCodeAt(0) >= 0x900 ? 2 : 3;
}

/**
 * Most languages inflect and derive at the end of a word, so two words are probably related if
 * they differ only there. This needs no stemmer, which a short memory could not choose anyway.
 */
function prefixSimilarity(a: string, b: string, language: Language | undefined): number {
  const shared = sharedStart(a, b);
  const share = (2 * shared) / (a.length + b.length);
  const isStart = shared === Math.min(a.length, b.length);
  if (language === 'vi') return 0;
  if (language === 'en') return shared >= (isStart ? 4 : 5) && share >= 0.6 ? 0.7 * share : 0;
  if (language || !isLatin(a)) {
    const least = shared < 5 ? 0.65 : isStart ? 0.4 : 0.55;
    return shared >= shortestRoot(a, language) && share >= least ? Math.min(inflection, share) : 0;
  }
  // A few keywords, in any language: allergy is near allergic, but quantum not near quantity.
  const rest = Math.max(a.length, b.length) - shared;
  const isClose = isStart
    ? share >= (shared < 5 ? 0.65 : 0.55)
    : rest <= 2 || share >= (shared < 6 ? 0.7 : 0.6);
  return shared >= 4 && isClose ? 0.85 * share : 0;
}

const romanceEnding =
  /(?<=...)(?:[aeo]s?|[aei]r(?:e|a|an|on)?|[ae]n|[aei]mos|[ai]d[ao]s?|(?:a|ie)ndo|ieron|(?:ab|i)a[ns]?|io)$/;

/** Roots too short to compare by prefix: vive and vivir, gato and gatas, run and runner. */
function shortRoots(word: string, language: Language | undefined): string[] {
  const english = uninflected(word.replace(/ers?$/, 'ing'));
  if (language === 'en') return [english];
  const romance = word.replace(romanceEnding, '').replace(/z$/, 'c');
  // With its ending marked, so that care is not car.
  return language ? [romance] : [english, romance === word ? word : `${romance}-`];
}

export interface Variants {
  /** What they all start with, but for irregular forms. */
  start: string;
  /** How much a word counts as a form or relative, from 0 to 1. */
  similarity(other: string): number;
}

export function variantsOf(word: string, language: Language | undefined): Variants {
  const base = uninflected(word);
  const roots = isLatin(word) ? shortRoots(word, language) : [];
  // An ending may change the last letter before it: hike and hiking, city and cities, luz and luces.
  const stable = [base, ...roots].map((root) =>
    sharedStart(word, root.replace(/(?<=..)[cei]$/, '')),
  );
  const stem = Math.min(word.length, ...stable.filter((length) => length > 1));
  const kin =
    language === 'en' ? 4 : Math.max(Math.min(word.length - 3, 4), shortestRoot(word, language));
  return {
    start: word.slice(0, Math.min(kin, stem)),
    similarity(other) {
      if (other === word) return 1;
      // A cheap test first, since stemming every candidate is slow.
      const isNear = isLatin(word) && other.length <= stem + 6 && sharedStart(word, other) >= stem;
      if (isNear && uninflected(other) === base) return inflection;
      const sameRoot = isNear && shortRoots(other, language).some((root, at) => root === roots[at]);
      return Math.max(sameRoot ? sureSimilarity : 0, prefixSimilarity(word, other, language));
    },
  };
}

/** How much a word counts for its start, or for its end, as Schuhgröße does for größe. */
export function partSimilarity(part: string, word: string): number {
  return part === word ? 1 : 0.3 + (0.45 * part.length) / word.length;
}
