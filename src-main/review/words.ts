import type { Span } from '../api/memories.ts';
import { meaningfulWords } from '../language/words.ts';
import { fillers, negatedWords, negations, synonyms, values } from './lexicon.ts';

export interface Word {
  /** In lower case, without accents. */
  plain: string;
  /** Equal for the forms of one word. Empty for a filler or a bare negation. */
  term: string;
  /** For a number, a month and the like: two terms of one kind exclude each other. */
  kind?: string;
  negates: boolean;
  /** Capitalised inside a sentence, or an identifier. */
  name: boolean;
  span: Span;
}

type Meaning = Pick<Word, 'plain' | 'term' | 'kind' | 'negates'>;

/** Of a longer text, only so much of its start and of its end is compared. */
const edgeCharacters = 1500;
const maxCachedWords = 50_000;

const spaceless =
  '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}';
const letter = `[[\\p{L}\\p{M}\\p{N}]--[${spaceless}]]`;
const wordPattern = new RegExp(
  `([${spaceless}]+)|\\p{L}+n['’]t|${letter}+(?:(?:[._@\\/]|[\\-:,](?=\\d))${letter}+)*[+#]*|\\p{Extended_Pictographic}`,
  'gv',
);
const quantity = /^v?\d+(?:[.,:/-]\d+)*(?:st|nd|rd|th|(\p{L}{0,3}))$/u;

const meanings = new Map<string, Meaning>();
let segmenter: Intl.Segmenter | undefined;

export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase();
}

function meaningOf(spelling: string): Meaning {
  const plain = fold(spelling);
  if (negations.has(plain) || /n['’]t$/.test(plain)) return { plain, term: '', negates: true };
  if (fillers.has(plain)) return { plain, term: '', negates: false };
  // "may" is a month only with its capital.
  const value = spelling === 'may' ? undefined : values.get(plain);
  if (value) return { plain, ...value, negates: false };
  if (quantity.test(plain) || /^\p{Nd}+$/u.test(plain)) {
    const term = plain.replace(/^v|,(?=\d{3})|(?<=\d)(st|nd|rd|th)$|:00/g, '');
    return { plain, term, kind: 'number', negates: false };
  }
  // Chinese writes a negation and its verb as one word.
  const opposite = negatedWords.get(plain) ?? /^[不没](.+)/.exec(plain)?.[1];
  const word = opposite ?? synonyms.get(plain) ?? spelling;
  const stem = /^[\p{sc=Latin}\p{sc=Cyrillic}]+$/u.test(word) ? meaningfulWords(word)[0] : '';
  return { plain, term: stem || fold(word), negates: opposite !== undefined };
}

function wordAt(text: string, spelling: string, start: number): Word {
  let meaning = meanings.get(spelling);
  if (!meaning) {
    if (meanings.size >= maxCachedWords) meanings.clear();
    meanings.set(spelling, (meaning = meaningOf(spelling)));
  }
  const { plain, term, kind, negates } = meaning;
  const name =
    !kind &&
    (/.[\p{Lu}\d@./]/u.test(spelling) ||
      (/^\p{Lu}/u.test(spelling) &&
        !/(^|[.!?\n])[\s\p{P}]*$/u.test(text.slice(Math.max(0, start - 4), start))));
  return { plain, term, kind, negates, name, span: [start, start + spelling.length] };
}

function* wordsBetween(text: string, from: number, to: number): Generator<Word> {
  for (const { 0: spelling, 1: run, index } of text.slice(from, to).matchAll(wordPattern)) {
    if (!run) {
      yield wordAt(text, spelling, from + index);
      continue;
    }
    segmenter ??= new Intl.Segmenter(undefined, { granularity: 'word' });
    for (const part of segmenter.segment(run)) {
      yield wordAt(text, part.segment, from + index + part.index);
    }
  }
}

export function isLong(text: string): boolean {
  return text.length > 2 * edgeCharacters;
}

export function wordsOf(text: string): Word[] {
  if (!isLong(text)) return [...wordsBetween(text, 0, text.length)];
  const end = wordsBetween(text, text.length - edgeCharacters, text.length);
  return [...wordsBetween(text, 0, edgeCharacters), ...end];
}

export function termsOf(words: Word[]): Set<string> {
  const terms = new Set<string>();
  for (const { term } of words) if (term) terms.add(term);
  return terms;
}

/** The words of `words` whose term `others` lacks. */
export function missingFrom(others: Word[], words: Word[]): Word[] {
  const terms = termsOf(others);
  return words.filter(({ term }) => term && !terms.has(term));
}

/** The cache is made of pieces of memories, so it must not outlast a scan. */
export function forgetWords(): void {
  meanings.clear();
}
