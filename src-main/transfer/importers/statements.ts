import { introducesList, listMarker, sentenceEnd } from './lists.ts';
import { boldLine } from './markdown-lexer.ts';

/** Lines about this long were broken by an editor, not by whoever wrote them. */
const wrappedLength = 55;
/** A line this long may have been broken by hand, in the middle of a sentence. */
const brokenLength = 40;
/** No statement ends with a comma or one of these words. */
const openEnd = /(?:[,;\\]|\s(?:a|an|the|and|or|but|of|del|el|la|y))$/;
const quoted = /^ {0,3}>/;

function startsSmall(line: string): boolean {
  return /^\s*(?:\(|\p{Ll}(?!\p{Lu}))/u.test(line);
}

/** True if the sentence of `line` goes on in `next`. `first` is the line on which it began. */
function runsOn(first: string, line: string, next: string): boolean {
  if (sentenceEnd.test(line)) return false;
  if (openEnd.test(line) || /^\s{2}/.test(next)) return true;
  // "Likes tea" above "likes rain" is a list.
  const isSentence = !startsSmall(first) && (line.length >= brokenLength || sentenceEnd.test(next));
  return startsSmall(next) && (isSentence || line.length >= wrappedLength);
}

/**
 * To Markdown, an unindented line right below a bullet belongs to it. People mean that only when
 * the bullet's sentence runs on: "Ben:" below "- Diabetic" starts the next list.
 */
export function continuesBullet(bullet: string, line: string, below: string): boolean {
  const text = bullet.replace(listMarker, '');
  if (openEnd.test(text) || (startsSmall(line) && !startsSmall(text))) return true;
  const isLabel = boldLine.test(line) || introducesList(line, listMarker.test(below));
  return text.length >= wrappedLength && !sentenceEnd.test(text) && !isLabel;
}

/** In a list of facts, each line starts with a capital and none holds a second sentence. */
function isBrokenAt(line: string, next: string): boolean {
  return openEnd.test(line) || startsSmall(next) || /[.!?] /.test(`${line} ${next}`);
}

/** A paragraph that an editor filled: its lines are long, and a sentence runs across an end. */
function isFilled(lines: string[]): boolean {
  const broken = lines.slice(0, -1);
  return (
    lines.length <= 40 &&
    sentenceEnd.test(lines.at(-1) ?? '') &&
    broken.every((line) => line.length >= wrappedLength && !boldLine.test(line)) &&
    broken.some((line, at) => !sentenceEnd.test(line) && isBrokenAt(line, lines[at + 1] ?? '')) &&
    lines.every((line) => !quoted.test(line))
  );
}

/**
 * To Markdown, lines with no blank one between them are one paragraph. People mostly mean one
 * fact a line, so lines stay together only as a sentence, a quote, or what follows a colon.
 */
export function statementsOf(paragraph: string): { text: string; offset: number }[] {
  const lines = paragraph.split('\n');
  if (isFilled(lines)) return [{ text: paragraph.trim(), offset: 0 }];
  const statements = [];
  for (let start = 0, end = 1; start < lines.length; start = end++) {
    const first = lines[start] ?? '';
    const goesOn = (line: string, next: string): boolean => {
      if (quoted.test(line) || quoted.test(next)) return quoted.test(line) && quoted.test(next);
      if (boldLine.test(first) || boldLine.test(next)) return false;
      return (first.endsWith(':') && !next.endsWith(':')) || runsOn(first, line, next);
    };
    while (end < lines.length && goesOn(lines[end - 1] ?? '', lines[end] ?? '')) end++;
    const text = lines.slice(start, end).join('\n').trim();
    if (text) statements.push({ text, offset: start });
  }
  return statements;
}
