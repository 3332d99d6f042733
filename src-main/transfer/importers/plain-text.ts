import type { Entry, Importer } from './importer.ts';
import { horizontalRule, listMarker, withContext } from './lists.ts';

const sentenceEnd = /[.!?…。！？]["'”’)]?$/;
const shortestWrappedLine = 40;

function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

/** A paragraph that an editor broke into lines: all are long, and a sentence runs across one end. */
function isWrapped(lines: string[]): boolean {
  const broken = lines.slice(0, -1).map((line) => line.trim());
  return (
    lines.length <= 40 &&
    sentenceEnd.test(lines.at(-1)?.trim() ?? '') &&
    broken.every((line) => line.length >= shortestWrappedLine && line.length <= 120) &&
    !lines.slice(1).some((line) => listMarker.test(line)) &&
    broken.some((line, at) => !sentenceEnd.test(line) && /^\s*\p{Ll}/u.test(lines[at + 1] ?? ''))
  );
}

/** Reads lines that no blank line parts. */
function* readBlock(lines: string[], first: number): Iterable<Entry> {
  if (isWrapped(lines)) {
    const content = lines.map((line) => line.trim()).join(' ');
    return yield { line: first, content: content.replace(listMarker, '') };
  }
  let leadIn = '';
  for (let start = 0, end = 1; start < lines.length; start = end++) {
    const line = lines[start] ?? '';
    const indent = indentOf(line);
    const isListed = listMarker.test(line);
    // Numbers that are aligned on the right are indented by one.
    while (end < lines.length && indentOf(lines[end] ?? '') > indent + 1) end++;
    const rest = lines.slice(start + 1, end);
    const margin = Math.min(indentOf(rest[0] ?? ''), isListed ? Infinity : indent);
    const text = [
      line.replace(listMarker, '').trim(),
      ...rest.map((more) => more.slice(Math.min(margin, indentOf(more))).trimEnd()),
    ].join('\n');
    if (!isListed) leadIn = '';
    if (!isListed && /^.{1,100}:$/.test(text) && listMarker.test(lines[end] ?? '')) leadIn = text;
    else if (text && !horizontalRule.test(line)) {
      yield { line: first + start, content: withContext([leadIn], text) };
    }
  }
}

/** One memory per line, bullet or wrapped paragraph. An indented line continues the one above. */
export const plainText: Importer = {
  name: 'Plain text',
  recognises: ({ text }) => !/^\s*(<!doctype html|<html|<\?xml)/i.test(text),
  *read({ text }) {
    const lines = text.split('\n');
    for (let start = 0, end = 0; start < lines.length; start = ++end) {
      while (lines[end]?.trim()) end++;
      yield* readBlock(lines.slice(start, end), start + 1);
    }
  },
};
