import { limits } from '../api/limits.ts';
import type { Db } from '../db/handle.ts';
import { isOpen, type Filter } from '../db/filter.ts';
import * as queries from '../db/queries.ts';
import type { Search } from '../search/search.ts';
import { isAll, type ReadArguments } from './arguments.ts';
import { makeCursor, openCursor } from './cursor.ts';
import { entry, resultEntry } from './entries.ts';
import { filterWithin, liveMemory, type Scope } from './scope.ts';
import { countTokens, endOfBudget } from './tokens.ts';

export interface Reading {
  /** The memories, or the sentence that says there are none. */
  lines: string[];
  ids: number[];
  /** Why the answer may be incomplete. */
  note?: string | null;
  /** The last line, when there is more to come. */
  more?: string;
}

/** Leaves room for notes and the closing line. */
const pageTokens = limits.replyTokens - 300;

export function replyText({ lines, note, more }: Reading, problem?: string | null): string {
  const notes = [note, problem].map((text) => text?.replace(/\s+/g, ' '));
  return [...lines, ...notes, more].filter(Boolean).join('\n');
}

export function readAll(db: Db, filter: Filter, cursor?: string): Reading {
  const read = ['ALL', filter];
  let after = cursor ? (openCursor(read, cursor) as queries.Position) : undefined;
  const reading: Reading = { lines: [], ids: [] };
  let left = pageTokens;
  // No entry is under ten tokens, so this is more than a page can hold.
  for (const id of queries.listIds(db, filter, { after, limit: pageTokens / 10 })) {
    const memory = queries.getMemory(db, id);
    if (!memory) continue;
    const line = resultEntry(memory);
    left -= countTokens(`${line}\n`);
    if (left < 0 && after) {
      const rest = queries.countMemories(db, filter, after);
      const more = `${rest} more. Search, or read again with cursor: "${makeCursor(read, after)}"`;
      return { ...reading, more };
    }
    reading.lines.push(line);
    reading.ids.push(id);
    after = queries.positionOf(memory);
  }
  if (reading.ids.length) return reading;
  const none = isOpen(filter) ? 'No memories are saved yet.' : 'No memories found.';
  return { lines: [cursor ? 'No more memories.' : none], ids: [] };
}

function readWhole(db: Db, scope: Scope, id: number, cursor?: string): Reading {
  const memory = liveMemory(db, scope, id);
  const { content } = memory;
  const read = [id, queries.contentHash(content)];
  const [start = 0] = cursor ? openCursor(read, cursor) : [];
  const end = endOfBudget(content, start, pageTokens - countTokens(entry(memory, '')));
  const reading = { lines: [entry(memory, content.slice(start, end))], ids: [id] };
  if (end >= content.length) return reading;
  const more = `The text goes on. Read again with cursor: "${makeCursor(read, [end])}"`;
  return { ...reading, more };
}

async function readMatches(
  db: Db,
  search: Search,
  args: ReadArguments,
  filter: Filter,
): Promise<Reading> {
  const read = [args.search, filter];
  const [offset = 0] = args.cursor ? openCursor(read, args.cursor) : [];
  const end = offset + args.topr;
  const { hits, note } = await search.find(args.search, { filter, limit: end + 1 });
  const reading: Reading = { lines: [], ids: [], note };
  let left = pageTokens;
  let next = offset;
  for (const hit of hits.slice(offset, end)) {
    // It may have been trashed or moved out of sight while a model was working.
    const memory = queries.passesFilter(db, hit.id, filter) && queries.getMemory(db, hit.id);
    if (memory) {
      const line = resultEntry(memory, args.search, hit.passage);
      if ((left -= countTokens(line)) < 0) break;
      reading.lines.push(line);
      reading.ids.push(hit.id);
    }
    next++;
  }
  if (!reading.ids.length) {
    reading.lines.push(
      offset ? 'No more memories match.' : 'No memories match. Try other words, or "ALL".',
    );
  }
  if (hits.length <= next) return reading;
  return { ...reading, more: `More match. Read again with cursor: "${makeCursor(read, [next])}"` };
}

export async function read(
  db: Db,
  search: Search,
  scope: Scope,
  args: ReadArguments,
): Promise<Reading> {
  const id = /^#(\d{1,15})$/.exec(args.search)?.[1];
  if (id) return readWhole(db, scope, Number(id), args.cursor);
  const { tags, since, until } = args;
  const filter = {
    ...filterWithin(scope, args.project),
    tags: tags?.length ? tags : undefined,
    since,
    until,
  };
  return isAll(args.search)
    ? readAll(db, filter, args.cursor)
    : readMatches(db, search, args, filter);
}
