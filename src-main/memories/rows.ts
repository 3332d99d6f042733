import type { Memory, MemoryRow, Span } from '../api/memories.ts';
import type { Result } from '../api/operations.ts';
import { inSlices } from '../platform/slices.ts';
import type { Hit, Search } from '../search/search.ts';
import { bestPassage } from '../language/passage.ts';
import { matchSpans } from '../language/spans.ts';
import type { Db } from '../db/handle.ts';
import type { Filter } from '../db/filter.ts';
import { getMemory, listIds, passesFilter } from '../db/queries.ts';

const rowCharacters = 300;

export function toRow(memory: Memory, [start, end]: Span = [0, rowCharacters]): MemoryRow {
  const content = memory.content.slice(start, end).replace(/[\ud800-\udbff]$/, '');
  return { ...memory, content, shortened: content.length < memory.content.length };
}

function toMatch(memory: Memory, query: string, { by, passage }: Hit): MemoryRow {
  const [start = 0] =
    memory.content.length <= rowCharacters
      ? []
      : (passage ?? bestPassage(memory.content, query, rowCharacters));
  const row = toRow(memory, [start, start + rowCharacters]);
  return { ...row, match: { by, spans: matchSpans(row.content, query, true) } };
}

/** The trash and the backups are in no index, so they are searched by plain containment of each word. */
export function containsWords(query: string): (text: string) => boolean {
  const fold = (text: string): string =>
    text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const words = fold(query).split(/\s+/);
  return (text) => {
    const folded = fold(text);
    return words.every((word) => folded.includes(word));
  };
}

async function searchTrash(db: Db, query: string, filter: Filter, limit: number): Promise<Hit[]> {
  const matches = containsWords(query);
  const hits: Hit[] = [];
  await inSlices(listIds(db, filter), (id) => {
    if (hits.length >= limit) return;
    if (matches(getMemory(db, id)?.content ?? '')) hits.push({ id, by: 'words' });
  });
  return hits;
}

export async function searchRows(
  db: Db,
  search: Search,
  query: string,
  options: { filter: Filter; limit: number; wordsOnly: boolean },
): Promise<Result<'memories.search'>> {
  const { filter, limit } = options;
  const id = Number(/^\s*#(\d{1,15})\s*$/.exec(query)?.[1]);
  const named = id > 0 && passesFilter(db, id, filter) && getMemory(db, id);
  if (named) return { rows: [toRow(named)], note: null };

  const { hits, note } = filter.trashed
    ? { hits: await searchTrash(db, query, filter, limit), note: null }
    : await search.find(query, { ...options, typing: true });
  const rows: MemoryRow[] = [];
  await inSlices(hits, (hit) => {
    const memory = getMemory(db, hit.id);
    if (memory) rows.push(toMatch(memory, query, hit));
  });
  return { rows, note };
}
