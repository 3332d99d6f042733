import type { Span } from '../api/memories.ts';

/** Where to cut, best first: a paragraph, a line, a sentence, a clause, a word. */
const boundaries = [/\n\s*\n/g, /\n/g, /[.!?]["'”’)]?\s|[。！？।؟]/g, /[,;:]\s|[，、；]/g, /\s/g];

/** An English letter is about a quarter of a token; these scripts take a token for each or each two. */
function weightOf(code: number): number {
  if (code < 0x370) return 1;
  return code < 0x2e80 ? 1.5 : 3;
}

/** The end of the longest stretch from `start` that is worth `size` English characters. */
function reach(text: string, start: number, size: number): number {
  let end = start;
  for (let left = size; left > 0 && end < text.length;) {
    const code = text.codePointAt(end) ?? 0;
    left -= weightOf(code);
    end += code > 0xffff ? 2 : 1;
  }
  return end;
}

/** The last good place to cut between `from` and `to`, or `to`. */
function cutBetween(text: string, from: number, to: number): number {
  const window = text.slice(from, to);
  for (const boundary of boundaries) {
    const last = [...window.matchAll(boundary)].at(-1);
    if (last) return from + last.index + last[0].length;
  }
  return to;
}

/** The chunk that begins at `start`. It is at most about `size` English characters long. */
export function chunkAt(text: string, start: number, size: number): Span {
  const furthest = reach(text, start, size);
  if (furthest === text.length) return [start, furthest];
  // A last chunk of a few words would mean nothing alone, so the last two share what is left.
  const end =
    reach(text, furthest, size / 3) === text.length ? reach(text, start, (size * 3) / 4) : furthest;
  return [start, cutBetween(text, (start + end) >> 1, end)];
}
