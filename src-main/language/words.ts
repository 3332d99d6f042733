import { negations, uninflected } from './english.ts';
import { isFiller, languageOf } from './language.ts';
import { groupsOf, isUnspaced, type Piece } from './pieces.ts';
import { isWrittenAsName } from './query.ts';
import { join } from './terms.ts';

export interface Word {
  /** Folded. */
  text: string;
  /** The same for all inflections. */
  base: string;
  filler: boolean;
}

/** JavaScript is one word, as is a version or a date. A script without spaces gives pairs of characters. */
function unitsOf(group: Piece[]): Piece[] {
  if (group.length === 1) return group;
  const units: Piece[] = [];
  for (const [at, piece] of group.entries()) {
    const before = group[at - 1];
    if (isUnspaced(piece)) {
      if (before) units.push({ ...piece, text: before.text + piece.text });
    } else if (
      piece.kind === before?.kind &&
      (piece.kind === 'number' || before.end === piece.start)
    ) {
      const unit = units.pop() as Piece;
      units.push({ ...unit, text: join([unit, piece]), end: piece.end });
    } else units.push(piece);
  }
  return units;
}

/** Nothing follows the a of "vitamin a" or the may of "in may", so there they are names. */
const namesAtEnd = new Set(['a', 'may', 'will', 'can']);

/** With `anyLanguage`, a word is a filler or not whatever stands around it, so two texts agree. */
export function wordsOf(text: string, anyLanguage = false): Word[] {
  const units: Piece[] = [];
  for (const group of groupsOf(text)) for (const unit of unitsOf(group)) units.push(unit);
  const language = anyLanguage
    ? 'any'
    : languageOf(
        text,
        units.map((unit) => unit.text),
      );
  const isName = (unit: Piece, at: number): boolean =>
    isWrittenAsName(text, unit) || (at > 0 && at === units.length - 1 && namesAtEnd.has(unit.text));
  return units.map((unit, at) => ({
    text: unit.text,
    base: negations.includes(unit.text) ? 'not' : uninflected(unit.text),
    filler: isFiller(unit.text, language) && !isName(unit, at),
  }));
}

/** In order, folded and without inflection. Negations and numbers count. */
export function meaningfulWords(text: string): string[] {
  return wordsOf(text).flatMap((word) => (word.filler ? [] : word.base));
}
