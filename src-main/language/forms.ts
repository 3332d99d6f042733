import { irregularFormsOf } from './english.ts';
import { isFiller, type Language } from './language.ts';
import { inflection, partLikeness, relativesOf } from './likeness.ts';
import type { Clue } from './query.ts';
import { typoLikeness } from './typos.ts';

/** The words among which a clue looks: those of the store, or of one text. */
export interface Vocabulary {
  starting(start: string, shortest?: number, longest?: number): string[];
  ending(end: string, shortest?: number, longest?: number): string[];
  known(words: string[]): string[];
}

/** A term that answers a clue, and how much it counts, from 0 to 1. */
export type Form = [term: string, likeness: number];

const mostForms = 24;
const mostCompletions = 100;

function relatives(
  { term, readings = [] }: Clue,
  language: Language | undefined,
  vocabulary: Vocabulary,
): Form[] {
  const forms = [term, ...readings].flatMap((reading) => {
    const { start, likeness } = relativesOf(reading, language);
    const isLetters = /^[a-z#+]{1,2}$/.test(reading) && language !== 'tr';
    const words =
      isLetters || reading.length < 2 ? vocabulary.known([reading]) : vocabulary.starting(start);
    const share = reading === term ? 1 : inflection;
    // A long word is a telling start of another, as postgres is of postgresql.
    const asStart = (word: string): number =>
      reading.length >= 5 && word.startsWith(reading) ? partLikeness(reading, word) : 0;
    return words
      .map((word): Form => [word, share * Math.max(likeness(word), asStart(word))])
      .filter(([, value]) => value);
  });
  const irregular = (language ?? 'en') === 'en' ? vocabulary.known(irregularFormsOf(term)) : [];
  return [...forms, ...irregular.map((word): Form => [word, inflection])];
}

function completions({ term, unfinished }: Clue, vocabulary: Vocabulary): Form[] {
  // 16.2 is not the start of 16.20, though a hash may be cut anywhere.
  const mayCutNumber = unfinished || (term.length >= 7 && !term.includes('.'));
  return vocabulary
    .starting(term)
    .filter((word) => mayCutNumber || !/^\d\d/.test(word.slice(term.length - 1)))
    .map((word) => [word, partLikeness(term, word)]);
}

function corrections(term: string, vocabulary: Vocabulary): Form[] {
  // A typo leaves the start or the end of the word as it was.
  const kept = Math.min(3, (term.length - 1) >> 1);
  const lengths = [term.length - 2, term.length + 2] as const;
  return [
    ...vocabulary.starting(term.slice(0, kept), ...lengths),
    ...vocabulary.ending(term.slice(-kept), ...lengths),
  ].map((word) => [word, typoLikeness(term, word)]);
}

/** The terms that answer a clue, closest first. Guesses are made only for a word that is unknown. */
export function formsOf(
  clue: Clue,
  language: Language | undefined,
  vocabulary: Vocabulary,
): Form[] {
  const { term, match, unfinished } = clue;
  if (match === 'literal' && !unfinished) return [[term, 1]];
  const isWord = match === 'word';
  const forms = isWord
    ? relatives(clue, language, vocabulary)
    : vocabulary.known([term]).map((word): Form => [word, 1]);
  if (match === 'joined') return forms;

  const isKnown = forms.some(([, likeness]) => likeness >= 0.8);
  if (unfinished || (!isKnown && term.length >= 3)) {
    forms.push(...completions(clue, vocabulary));
  }
  if (isWord && term.length >= 4 && !isKnown) forms.push(...corrections(term, vocabulary));
  if (isWord && term.length >= 5 && (!isKnown || language === 'de')) {
    // The last part of a compound, with or without a plural ending.
    for (const end of new Set([term, term.replace(/(?<=.{5})(?:en|e|n|s)$/, '')])) {
      for (const word of vocabulary.ending(end, end.length + 3))
        forms.push([word, partLikeness(end, word)]);
    }
  }

  const closest = new Map<string, number>();
  const useful = forms.filter(
    ([word, likeness]) => likeness && (word === term || !isFiller(word, language)),
  );
  for (const [word, likeness] of useful.sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1))) {
    if (!closest.has(word)) closest.set(word, likeness);
  }
  return [...closest].slice(0, isKnown && !unfinished ? mostForms : mostCompletions);
}
