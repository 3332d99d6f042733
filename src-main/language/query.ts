import { qualifiers } from './filler-words.ts';
import { otherReadings } from './fold.ts';
import { isFiller, languageOf, type Language } from './language.ts';
import { groupsOf, isUnspaced, type Piece } from './pieces.ts';
import { capitalised, isCapital, join, startsSentence, visitGroup } from './terms.ts';
import { negations } from './english.ts';
import { unspacedWords } from './unspaced.ts';

/** One thing that a query asks for. */
export interface Clue {
  term: string;
  /**
   * A `word` also matches its forms, completions and typos, a `code` only its completions, and a
   * `literal` only itself. `joined` is two of the query's words as one, which few stores hold. For
   * a word of a script without spaces, the list is the pairs of characters that a memory must hold.
   */
  match: 'word' | 'code' | 'literal' | 'joined' | string[];
  weight: number;
  /** It raises a memory that matches otherwise, but makes no match itself. */
  supports?: boolean;
  readings?: string[];
  /** Written like a name, such as Porto or 443, or like an identifier, such as lab-07. */
  named?: 'name' | 'identifier';
  /** The user is still typing it. */
  unfinished?: boolean;
}

export interface Query {
  /** In the query's order, with those that only support last. */
  clues: Clue[];
  language: Language | undefined;
}

const fillerAsName = 0.5;
const weakWords = new Set([...qualifiers.split(' '), ...negations]);
const operators = /^(?:AND|OR|NOT|NEAR)$/;

/** Bounds the work for a query that is a whole page of text. */
const mostClues = 96;
const longestQuery = 10_000;

const support = (term: string, weight: number): Clue => ({
  term,
  match: 'literal',
  weight,
  supports: true,
});

/** Whether a filler word is written as a name: "the IT desk", "meet Will", but not "Will it rain". */
export function isWrittenAsName(text: string, piece: Piece): boolean {
  if (!isCapital(text.charAt(piece.start)) || piece.text === 'i') return false;
  const written = text.slice(piece.start, piece.end);
  if (
    operators.test(written) ||
    !/[a-z]/.test(text.slice(Math.max(0, piece.start - 30), piece.end + 30))
  )
    return false;
  return (
    isCapital(written.charAt(1)) ||
    /^(?:Will|May)['’]s$/.test(written) ||
    !startsSentence(text, piece.start)
  );
}

function pieceClue(text: string, piece: Piece, language: Language | undefined): Clue {
  const { text: term, kind } = piece;
  if (kind !== 'word')
    return {
      term,
      match: kind === 'number' && term.length > 6 ? 'code' : 'literal',
      weight: 1,
      named: 'name',
    };
  const written = text.slice(piece.start, piece.end);
  const named = isWrittenAsName(text, piece) || /[#+]/.test(term);
  if (isFiller(term, language)) return { term, match: 'literal', weight: named ? fillerAsName : 0 };
  const weight = weakWords.has(term) ? 0.4 : 1;
  return {
    term,
    match: 'word',
    weight,
    named: named ? 'name' : undefined,
    readings: otherReadings(written, term),
  };
}

function groupClues(
  text: string,
  group: Piece[],
  language: Language | undefined,
  isShort: boolean,
): Clue[] {
  const clues: Clue[] = [];
  const share = 1 / Math.sqrt(group.length);
  visitGroup(text, group, (term, role, first) => {
    if (role === 'piece') {
      const clue = pieceClue(text, first, language);
      // The 2 of 16.2 and the e of e-mail mean nothing alone.
      const isFragment = group.length > 1 && (first.kind === 'number' || /^[a-z]$/.test(term));
      if (isFragment) clues.push(support(term, share / 2));
      else
        clues.push({
          ...clue,
          weight: clue.weight * share,
          named: group.length === 1 ? clue.named : undefined,
        });
      // In a longer query the other words settle which go or may is meant.
      const capitals =
        (clue.weight === fillerAsName || (isShort && clue.weight > 0)) && capitalised(text, first);
      if (capitals) clues.push(support(capitals, 0.3 * share));
    } else if (role === 'whole') {
      const named = /[\d_.@/]|.[A-Z]/.test(text.slice(first.start, group.at(-1)?.end));
      clues.push({
        term,
        match: /\d/.test(term) ? 'code' : 'word',
        weight: named ? 1 : share,
        named: named ? 'identifier' : undefined,
      });
    } else if (role === 'pair') {
      clues.push({ term, match: 'literal', weight: 1 / group.length });
    } else if (
      role === 'spelling' &&
      !isFiller(first.text, language) &&
      term !== capitalised(text, first)
    ) {
      clues.push(support(term, 0.25 * share));
    }
  });
  return clues;
}

function unspacedClues(text: string, group: Piece[]): Clue[] {
  const clues: Clue[] = [];
  for (const { pieces, filler } of unspacedWords(text, group)) {
    const term = join(pieces);
    const pairs = pieces.slice(1).map((piece, at) => pieces[at]?.text + piece.text);
    const weight = filler ? 0 : pieces[0]?.kind === 'ideograph' ? 0.6 : 1;
    if (pieces[0]?.kind === 'hangul' && pairs.length) {
      // Korean compounds are written with or without spaces, so each pair counts alone.
      for (const pair of pairs)
        clues.push({ term: pair, match: 'literal', weight: weight / Math.sqrt(pairs.length) });
      if (!filler) clues.push(support(pieces[0].text, 0.3));
    } else clues.push({ term, match: pairs.length > 1 ? pairs : 'literal', weight });
  }
  for (const [at, piece] of group.slice(1).entries()) {
    const before = group[at] as Piece;
    const isHan = before.kind === 'ideograph' || piece.kind === 'ideograph';
    const hasFiller = isFiller(before.text, undefined) || isFiller(piece.text, undefined);
    const weight = isHan ? (hasFiller ? 0.3 : 0.7) : 0.15;
    clues.push(support(before.text + piece.text, weight));
  }
  return clues;
}

/** "session token" and "lab 07" may be written as one in the memory. */
function joinedClues(groups: Piece[][], language: Language | undefined): Clue[] {
  return groups.slice(1).flatMap((group, at): Clue[] => {
    const pair = [groups[at]?.at(-1), group[0]] as [Piece, Piece];
    if (pair.some((piece) => isUnspaced(piece) || piece.kind === 'symbol')) return [];
    if (pair[1].start - pair[0].end > 1 || pair.some((piece) => isFiller(piece.text, language)))
      return [];
    return [{ term: join(pair), match: 'joined', weight: 0.7 }];
  });
}

/** Any text is a query: there is no syntax, so quotes, brackets and operators are just text. */
export function parseQuery(query: string, typing = false): Query {
  const text = query.slice(0, longestQuery);
  const groups = [...groupsOf(text)];
  const language = languageOf(
    text,
    groups.flat().map((piece) => piece.text),
  );
  const byGroup = groups.map((group) =>
    isUnspaced(group[0] as Piece)
      ? unspacedClues(text, group)
      : groupClues(text, group, language, groups.length <= 3),
  );
  const last = groups.at(-1);
  if (typing && last && last.at(-1)?.end === text.length && !isUnspaced(last[0] as Piece)) {
    const endings = [join(last), last.at(-1)?.text];
    for (const clue of byGroup.at(-1) ?? []) {
      if (!endings.includes(clue.term) || clue.supports) continue;
      // "the" may be the start of "theatre".
      Object.assign(clue, { unfinished: true, weight: clue.weight || 0.3 });
    }
  }

  let clues = byGroup.flat();
  const meaningful = clues.filter((clue) => clue.weight && !clue.supports);
  if (!meaningful.length) for (const clue of clues) clue.weight ||= 1;
  if (groups.length === 1 && meaningful.length === 1) (meaningful[0] as Clue).named ??= 'name';
  clues.push(...joinedClues(groups, language));

  const strongest = new Map<string, Clue>();
  const strength = (clue: Clue): number => clue.weight + Number(!clue.supports);
  for (const clue of clues) {
    const rival = strongest.get(clue.term);
    if (clue.weight && (!rival || strength(clue) > strength(rival))) strongest.set(clue.term, clue);
  }
  clues = [...strongest.values()];
  if (clues.length > mostClues) {
    // Longer words are the rarer ones.
    const worth = (clue: Clue): number => strength(clue) * clue.weight * clue.term.length;
    const kept = new Set(clues.toSorted((a, b) => worth(b) - worth(a)).slice(0, mostClues));
    clues = clues.filter((clue) => kept.has(clue));
  }
  return { clues: clues.sort((a, b) => Number(!b.supports) - Number(!a.supports)), language };
}
