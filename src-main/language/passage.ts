import type { Span } from '../api/memories.ts';
import { fold } from './fold.ts';
import { parseQuery, type Query } from './query.ts';
import { findOccurrences, type Occurrence } from './spans.ts';

const blockLength = 2000;
const blocksAnalysed = 4;

/** Analysing all of a long text is slow, so plain substring search picks the blocks that deserve it. */
function promisingParts(content: string, { terms }: Query): Span[] {
  if (content.length <= 2 * blockLength * blocksAnalysed) return [[0, content.length]];
  const blocks = Array.from({ length: Math.ceil(content.length / blockLength) }, (_, at) => {
    const start = at * blockLength;
    return { start, text: fold(content.slice(start, start + blockLength + 50)), score: 0 };
  });
  for (const { term, weight } of terms.slice(0, 24)) {
    // Its start or its end survives an inflection or a typo.
    for (const needle of new Set([term, term.slice(0, 4), term.slice(-4)])) {
      const holding = blocks.filter(({ text }) => text.includes(needle));
      const idf = Math.log(1 + blocks.length / holding.length);
      for (const block of holding) block.score += weight * idf * (needle === term ? 2 : 1);
    }
  }
  const best = blocks.sort((a, b) => b.score - a.score).slice(0, blocksAnalysed);
  const starts = best.map(({ start }) => start).sort((a, b) => a - b);
  return starts.map((start) => [Math.max(0, start - 200), start + blockLength + 200]);
}

/** The stretch of at most `length` with the most different, and the rarest, query terms. */
function densest(found: Occurrence[], length: number): Span | undefined {
  const totals = new Map<number, number>();
  for (const { term } of found) totals.set(term, (totals.get(term) ?? 0) + 1);
  let best: { span: Span; score: number } | undefined;
  for (const [at, { span }] of found.entries()) {
    const weights = new Map<number, number>();
    let end = span[1];
    for (const next of found.slice(at, at + 100)) {
      if (next.span[1] > span[0] + length && weights.size) break;
      if (next.weight <= (weights.get(next.term) ?? 0)) continue;
      weights.set(next.term, next.weight);
      end = Math.max(end, next.span[1]);
    }
    // The tighter of two equal stretches wins.
    let score = -(end - span[0]) / 1e6;
    for (const [term, weight] of weights) score += weight / Math.log(2 + (totals.get(term) ?? 0));
    if (!best || score > best.score) best = { span: [span[0], end], score };
  }
  return best?.span;
}

const splitsPair = (text: string, at: number): boolean => (text.codePointAt(at - 1) ?? 0) > 0xffff;

/** The part of a memory, of at most `maxCharacters` code units, that best answers a query. */
export function bestPassage(content: string, query: string, maxCharacters: number): Span {
  if (content.length <= maxCharacters) return [0, content.length];
  const parsed = parseQuery(query);
  const found = promisingParts(content, parsed)
    .flatMap(([from, to]) =>
      findOccurrences(content.slice(from, to), parsed).map((place): Occurrence => ({
        ...place,
        span: [from + place.span[0], from + place.span[1]],
      })),
    )
    .sort((a, b) => a.span[0] - b.span[0]);
  const [first, last] = densest(found, maxCharacters) ?? [0, 0];

  // A third of the spare room goes before the matches, and starts at a sentence or a word if it can.
  const spare = Math.max(0, maxCharacters - (last - first));
  let start = Math.max(0, Math.min(first - Math.floor(spare / 3), content.length - maxCharacters));
  if (start > 0) {
    const lead = content.slice(start, first);
    const boundary = /[.!?]\s+|[\n。！？]/.exec(lead) ?? /\s/.exec(lead);
    if (boundary) start += boundary.index + boundary[0].length;
  }
  if (splitsPair(content, start)) start++;

  let end = Math.min(content.length, start + maxCharacters);
  if (end < content.length) {
    const tail = Math.max(last, end - 30);
    const space = content.slice(tail, end + 1).search(/\s\S*$/);
    if (space >= 0 && tail + space > start) end = tail + space;
  }
  return [start, end > start && splitsPair(content, end) ? end - 1 : end];
}
