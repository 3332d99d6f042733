import { firstLines, linesOf } from '../lines.ts';
import { readDate } from '../read/dates.ts';
import { textColumns } from './columns.ts';
import type { Found, Importer } from './importer.ts';
import { horizontalRule, listMarker } from './lists.ts';

const stamp = /^\[([^[\]]{1,40})\](?!\()(?:\s?[-–—:.](?:\s|$)|\s|$)/;
const heading = /^(?:#{1,6} +(.+)|\*\*([^*]+)\*\*:?|(.{1,60}):)$/;
const fence = /^(```|~~~)\w*$/;

/** A memory whose further lines may still follow. */
type OpenEntry = Found & { line: number; indent: number };

function trimmedEntry(entry: OpenEntry): OpenEntry {
  return { ...entry, content: entry.content.trim() };
}

function dated(line: string): { created: string; content: string } | null {
  const text = line.replace(listMarker, '').trimStart();
  const [whole, created] = stamp.exec(text) ?? [];
  if (!whole || !created?.trim()) return null;
  // A date that does not exist is still meant as one, and is reported as such.
  const isDate = readDate(created) !== null || /^\d+([-/.])\d+\1\d+$/.test(created);
  return isDate ? { created, content: text.slice(whole.length).trimStart() } : null;
}

/** `[2026-02-11] - Text` as Claude gives and takes it, and `1. [2026-02-11]. Text` from ChatGPT. */
export const datedList: Importer = {
  name: 'Dated list (Claude, ChatGPT)',
  recognises({ text }) {
    // A table's cells may start with dates too.
    const [first = ''] = firstLines(text, 1);
    const cells = first.split(/[,;\t]/);
    if (cells.length > 1 && textColumns(cells).length && !dated(first)) return false;
    const lines = firstLines(text, 200).filter(
      (line) => dated(line) || !(/^\s/.test(line) || heading.test(line) || fence.test(line)),
    );
    const count = lines.filter(dated).length;
    return count > 0 && count * 3 >= lines.length;
  },
  *read({ text }) {
    const hasFence = /^(```|~~~)/m.test(text);
    let isFenced = false;
    let section: Partial<Found> = {};
    let open: OpenEntry | null = null;
    let gap = '';
    let line = 0;
    for (const raw of linesOf(text)) {
      line++;
      const trimmed = raw.trim();
      const indent = raw.length - raw.trimStart().length;
      if (!trimmed) {
        gap += `\n${raw.slice(2)}`;
        continue;
      }
      const entry = dated(raw);
      if (open && (indent >= open.indent + 2 || (!entry && indent > open.indent))) {
        open.content += `${gap}\n${raw.slice(Math.min(indent, open.indent + 2))}`;
        gap = '';
        continue;
      }
      if (open) yield trimmedEntry(open);
      open = null;
      gap = '';
      const title = entry ? undefined : heading.exec(trimmed)?.slice(1).find(Boolean);
      if (entry) open = { ...section, ...entry, line, indent };
      else if (fence.test(trimmed)) isFenced = !isFenced;
      else if (horizontalRule.test(trimmed)) continue;
      else if (hasFence && !isFenced && !/^[#*]/.test(trimmed)) {
        yield { line, skip: 'It stands outside the code block that holds the memories.' };
      } else if (title) {
        const name = title.replace(listMarker, '').replace(/:$/, '');
        const project = /^Project: (.+)/.exec(title)?.[1];
        const isTopic = name.length <= 40 && !/memor(y|ies)/i.test(name);
        section = project ? { project } : { tags: isTopic ? [name.toLowerCase()] : [] };
      } else open = { ...section, content: trimmed.replace(listMarker, ''), line, indent };
    }
    if (open) yield trimmedEntry(open);
  },
};
