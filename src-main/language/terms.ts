import { accented, otherReadings } from './fold.ts';
import { groupsOf, isUnspaced, longestTerm, type Piece } from './pieces.ts';

/**
 * A `piece` or `reading` is one piece as folded or otherwise read, a `pair` two neighbours of a
 * group, a `whole` an identifier, and a `spelling` a piece with the accents or capitals it had.
 */
export type Role = 'piece' | 'reading' | 'pair' | 'whole' | 'spelling';

/** Receives each term with the first and last piece that it covers. */
export type Visit = (term: string, role: Role, first: Piece, last: Piece) => void;

/** Separators are dropped, so that e-mail is email, except between digits: 1.5 is not 15. */
export function join(pieces: Piece[]): string {
  let joined = '';
  let afterNumber = false;
  for (const { text, kind } of pieces) {
    joined += afterNumber && kind === 'number' ? `.${text}` : text;
    afterNumber = kind === 'number';
    if (joined.length >= longestTerm) break;
  }
  return joined;
}

export function startsSentence(text: string, at: number): boolean {
  return /(?:^|[.!?:\n])[\s"'“‘(¿¡*-]*$/.test(text.slice(Math.max(0, at - 6), at));
}

/** Capitals tell Go from go, IT from it and May from may. Longer words rarely need them. */
export function capitalised(text: string, { start, end, text: word }: Piece): string | undefined {
  if (word.length > 4 || !isCapital(text.charAt(start))) return undefined;
  const written = text.slice(start, Math.min(end, start + word.length));
  return written === 'I' ? undefined : `=${written}`;
}

export const isCapital = (letter: string): boolean => letter !== letter.toLowerCase();

function visitWord(text: string, piece: Piece, visit: Visit): void {
  const written = text.slice(piece.start, Math.min(piece.end, piece.start + longestTerm));
  for (const reading of otherReadings(written, piece.text)) visit(reading, 'reading', piece, piece);
  const accents = accented(written);
  if (accents) visit(`=${accents}`, 'spelling', piece, piece);
  const capitals = capitalised(text, piece);
  if (capitals && (isCapital(written.charAt(1)) || !startsSentence(text, piece.start))) {
    visit(capitals, 'spelling', piece, piece);
  }
}

const months =
  'january february march april may june july august september october november december'.split(
    ' ',
  );

/** More unseparated pieces than any name has: a key, a hash or encoded data. */
const mostPieces = 12;

function visitIdentifier(text: string, group: Piece[], visit: Visit): void {
  const whole = (pieces: Piece[]): void =>
    visit(join(pieces), 'whole', pieces[0] as Piece, pieces.at(-1) as Piece);

  const runs: Piece[][] = [];
  for (const [at, piece] of group.entries()) {
    if (group[at - 1]?.end === piece.start) runs.at(-1)?.push(piece);
    else runs.push([piece]);
  }
  let before: Piece | undefined;
  for (const run of runs) {
    if (run.length > 2 && runs.length > 1) whole(run);
    if (run.length > mostPieces) before = undefined;
    else {
      for (const piece of run) {
        visit(piece.text, 'piece', piece, piece);
        if (piece.kind === 'word') visitWord(text, piece, visit);
        if (before && group.length > 2) visit(join([before, piece]), 'pair', before, piece);
        before = piece;
      }
    }
  }
  if (group.length > 1) whole(group);

  const month = months[Number(/^\d{4}\.(\d\d)\.\d\d(?!\d)/.exec(join(group))?.[1]) - 1];
  if (month) visit(month, 'pair', group[1] as Piece, group[1] as Piece);
}

/** Single characters and their pairs, since only a dictionary could tell where the words end. */
function visitUnspaced(group: Piece[], visit: Visit): void {
  let before: Piece | undefined;
  for (const piece of group) {
    // Later syllables of a Korean word are mostly endings, which say nothing alone.
    if (piece.kind !== 'hangul' || !before) visit(piece.text, 'piece', piece, piece);
    if (before) visit(before.text + piece.text, 'pair', before, piece);
    before = piece;
  }
}

export function visitGroup(text: string, group: Piece[], visit: Visit): void {
  const first = group[0] as Piece;
  if (isUnspaced(first)) return visitUnspaced(group, visit);
  if (group.length > 1) return visitIdentifier(text, group, visit);
  visit(first.text, 'piece', first, first);
  if (first.kind !== 'word') return;
  visitWord(text, first, visit);
  const isDotted =
    text[first.start - 1] === '.' && /^[\s("'`]?$/.test(text.charAt(first.start - 2));
  if (isDotted) visit(`=.${first.text}`, 'spelling', first, first);
}

/** Every term by which a text can be found. */
export function visitTerms(text: string, visit: Visit): void {
  for (const group of groupsOf(text)) visitGroup(text, group, visit);
}
