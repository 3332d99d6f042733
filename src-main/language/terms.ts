import { accented, isAscii, otherReadings } from './fold.ts';
import { groupsOf, isUnspaced, longestTerm, type Token } from './tokenizer.ts';

/**
 * A `token` or `reading` is one token as folded or otherwise read, a `pair` two neighbours of a
 * group, a `whole` an identifier, and a `spelling` a token with the accents or capitals it had.
 */
export type Role = 'token' | 'reading' | 'pair' | 'whole' | 'spelling';

/** Receives each term with the first and last token that it covers. */
export type Visit = (term: string, role: Role, first: Token, last: Token) => void;

/** Separators are dropped, so that e-mail is email, except between digits: 1.5 is not 15. */
export function join(tokens: Token[]): string {
  let joined = '';
  let afterNumber = false;
  for (const { text, kind } of tokens) {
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
export function capitalised(text: string, { start, end, text: word }: Token): string | undefined {
  if (word.length > 4 || !isCapital(text.charAt(start))) return undefined;
  const written = text.slice(start, Math.min(end, start + word.length));
  return written === 'I' ? undefined : `=${written}`;
}

export const isCapital = (letter: string): boolean => letter !== letter.toLowerCase();

function visitWord(text: string, token: Token, visit: Visit): void {
  const written = text.slice(token.start, Math.min(token.end, token.start + longestTerm));
  if (!isAscii(written)) {
    for (const other of otherReadings(written, token.text)) visit(other, 'reading', token, token);
    const accents = accented(written);
    if (accents) visit(`=${accents}`, 'spelling', token, token);
  }
  const capitals = capitalised(text, token);
  if (capitals && (isCapital(written.charAt(1)) || !startsSentence(text, token.start))) {
    visit(capitals, 'spelling', token, token);
  }
}

const months =
  'january february march april may june july august september october november december'.split(
    ' ',
  );

/** More unseparated tokens than any name has: a key, a hash or encoded data. */
const mostTokens = 12;

function visitIdentifier(text: string, group: Token[], visit: Visit): void {
  const whole = (tokens: Token[]): void =>
    visit(join(tokens), 'whole', tokens[0] as Token, tokens.at(-1) as Token);

  const runs: Token[][] = [];
  for (const [at, token] of group.entries()) {
    if (group[at - 1]?.end === token.start) runs.at(-1)?.push(token);
    else runs.push([token]);
  }
  let before: Token | undefined;
  for (const run of runs) {
    if (run.length > 2 && runs.length > 1) whole(run);
    if (run.length > mostTokens) before = undefined;
    else {
      for (const token of run) {
        visit(token.text, 'token', token, token);
        if (token.kind === 'word') visitWord(text, token, visit);
        if (before && group.length > 2) visit(join([before, token]), 'pair', before, token);
        before = token;
      }
    }
  }
  if (group.length > 1) whole(group);

  const month = months[Number(/^\d{4}\.(\d\d)\.\d\d(?!\d)/.exec(join(group))?.[1]) - 1];
  if (month) visit(month, 'pair', group[1] as Token, group[1] as Token);
}

/** Single characters and their pairs, since only a dictionary could tell where the words end. */
function visitUnspaced(group: Token[], visit: Visit): void {
  let before: Token | undefined;
  for (const token of group) {
    // Later syllables of a Korean word are mostly endings, which say nothing alone.
    if (token.kind !== 'hangul' || !before) visit(token.text, 'token', token, token);
    if (before) visit(before.text + token.text, 'pair', before, token);
    before = token;
  }
}

export function visitGroup(text: string, group: Token[], visit: Visit): void {
  const first = group[0] as Token;
  if (isUnspaced(first)) return visitUnspaced(group, visit);
  if (group.length > 1) return visitIdentifier(text, group, visit);
  visit(first.text, 'token', first, first);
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
