import type { Memory, Span } from '../api/memories.ts';
import { bestPassage } from '../language/passage.ts';
import { endOfBudget } from './tokens.ts';

/** Up to this a memory is shown whole; of a longer one, a passage of half as much. */
const wholeTokens = 1000;
const briefTokens = 120;
const tagCharacters = 400;

// eslint-disable-next-line no-control-regex -- Some readers also break lines at these separators.
const lineBreak = /\r\n|[\n\v\f\r\x1c-\x1e\x85\u2028\u2029]/g;

function heading(memory: Memory): string {
  const parts = [`ID: ${memory.id}`, new Date(memory.changedAt).toISOString().slice(0, 10)];
  if (memory.pinned) parts.push('pinned');
  if (memory.project) parts.push(`project ${memory.project}`);
  let room = tagCharacters;
  const shown = memory.tags.filter((tag) => (room -= tag.length + 3) >= 0);
  parts.push(...shown.map((tag) => `#${tag}`));
  if (shown.length < memory.tags.length)
    parts.push(`${memory.tags.length - shown.length} more tags`);
  return `(${parts.join(', ')})`;
}

/** Further lines are indented, so that stored text cannot pose as another entry. */
export function entry(memory: Memory, text: string = memory.content): string {
  return `${heading(memory)} ${text.replace(lineBreak, '\n  ')}`;
}

/** A part of the text, with an ellipsis where more was cut off. */
export function excerpt(content: string, [start, end]: Span): string {
  return `${start > 0 ? '…' : ''}${content.slice(start, end)}${end < content.length ? '…' : ''}`;
}

/** Enough to recognise a memory by. */
export function briefEntry(memory: Memory): string {
  return entry(memory, excerpt(memory.content, [0, endOfBudget(memory.content, 0, briefTokens)]));
}

/** The whole of a short memory. Of a long one: the given passage, the best for the query, or its start. */
export function resultEntry(memory: Memory, query?: string, passage?: Span): string {
  const { content } = memory;
  if (endOfBudget(content, 0, wholeTokens) === content.length) return entry(memory);
  const characters = endOfBudget(content, 0, wholeTokens / 2);
  const [start, end] =
    passage ?? (query ? bestPassage(content, query, characters) : [0, characters]);
  const shown = excerpt(content, [start, Math.min(end, endOfBudget(content, start, wholeTokens))]);
  return entry(memory, `${shown} [read "#${memory.id}" for the whole text]`);
}
