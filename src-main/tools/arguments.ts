import { InkedError } from '../api/errors.ts';
import { checkQuery } from '../api/limits.ts';
import type { Fields } from '../api/memories.ts';
import { cleanProject, cleanTags } from '../db/fields.ts';

type Arguments = Record<string, unknown>;

export interface ReadArguments {
  search: string;
  topr: number;
  project?: string;
  tags?: string[];
  since?: number;
  until?: number;
  cursor?: string;
}

const sTools = ['NEW', 'DELETE', 'UPDATE', 'RESTORE'] as const;

export interface WriteArguments extends Partial<Fields> {
  sTool: (typeof sTools)[number];
  id?: number;
}

/** As a project, it stands for none: an empty value already means "not given". */
const everywhere = '*';

export function refuse(message: string): never {
  throw new InkedError('invalid', message);
}

export const isAll = (search: string): boolean => search.trim().toUpperCase() === 'ALL';

const absent = (value: unknown): boolean => value === undefined || value === null || value === '';

function text(value: unknown, name: string): string | undefined {
  if (absent(value)) return undefined;
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  return refuse(`Give "${name}" as plain text.`);
}

function wholeNumber(value: unknown): number {
  const number =
    typeof value === 'string' && /^\s*\d+(\.0+)?\s*$/.test(value) ? Number(value) : value;
  return Number.isSafeInteger(number) ? (number as number) : NaN;
}

function id(value: unknown): number | undefined {
  if (absent(value)) return undefined;
  const number = wholeNumber(typeof value === 'string' ? value.replace(/^\s*(#|ID:)/i, '') : value);
  return number >= 1
    ? number
    : refuse('Give "id" as the whole number shown after "ID:", such as 12.');
}

function topr(value: unknown): number {
  if (absent(value)) return 3;
  const number = wholeNumber(value);
  return number >= 1 && number <= 5
    ? number
    : refuse('Give "topr" as a whole number from 1 to 5, and use "cursor" to get more results.');
}

function flag(value: unknown, name: string): boolean | undefined {
  if (absent(value)) return undefined;
  const word = typeof value === 'object' ? '' : String(value).trim().toLowerCase();
  if (['true', 'yes', '1'].includes(word)) return true;
  if (['false', 'no', '0'].includes(word)) return false;
  return refuse(`Give "${name}" as true or false.`);
}

function listIn(value: string): unknown {
  const bracketed = /^\s*\[(.*)\]\s*$/s.exec(value)?.[1];
  if (bracketed === undefined) return value.split(',');
  try {
    return JSON.parse(value);
  } catch {
    return bracketed.split(',').map((item) => item.trim().replace(/^(['"])(.*)\1$/s, '$2'));
  }
}

function tags(value: unknown): string[] | undefined {
  if (absent(value)) return undefined;
  const list =
    typeof value === 'string' ? listIn(value) : typeof value === 'number' ? [value] : value;
  if (!Array.isArray(list) || list.some((tag) => !['string', 'number'].includes(typeof tag))) {
    refuse('Give "tags" as a list of words, such as ["health", "food"].');
  }
  return cleanTags(list.map(String));
}

function project(value: unknown): string | null | undefined {
  const name = cleanProject(text(value, 'project') ?? null);
  return name === everywhere ? null : (name ?? undefined);
}

const isoDate =
  /^(\d{4})(?:-(\d\d)(?:-(\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d(?::?\d\d)?)?)?)?)?$/i;

/** A year, month or day covers all of itself. Times with no zone are UTC, like the dates shown. */
function date(value: unknown, name: 'since' | 'until'): number | undefined {
  const given = text(value, name)?.trim();
  if (!given) return undefined;
  const [, year, month, day, clock, zone = 'Z'] = isoDate.exec(given) ?? [];
  const ymd = `${year}-${month ?? '01'}-${day ?? '01'}`;
  const offset = zone
    .toUpperCase()
    .replace(/^([+-]\d\d):?(\d\d)?$/, (_, h, m = '00') => `${h}:${m}`);
  const time = new Date(`${ymd}T${clock ?? '00:00'}${offset}`);
  // Date reads 30 February as a day in March.
  if (Number.isNaN(time.getTime()) || !new Date(`${ymd}T00:00Z`).toISOString().startsWith(ymd)) {
    refuse(`Give "${name}" as an ISO date, such as 2026-03-02.`);
  }
  if (name === 'since' || clock) return time.getTime();
  if (day) time.setUTCDate(time.getUTCDate() + 1);
  else time.setUTCMonth(time.getUTCMonth() + (month ? 1 : 12));
  return time.getTime() - 1;
}

export function parseRead(given: Arguments): ReadArguments {
  const search = text(given.search, 'search')?.trim();
  if (!search) refuse('Give "search": some words, a question, "ALL", or "#" and an id.');
  checkQuery(search);
  const since = date(given.since, 'since');
  const until = date(given.until, 'until');
  if (since !== undefined && until !== undefined && since > until) {
    refuse('"since" is later than "until"; swap them.');
  }
  return {
    search,
    topr: topr(isAll(search) ? undefined : given.topr),
    project: project(given.project) ?? undefined,
    tags: tags(given.tags),
    since,
    until,
    cursor: text(given.cursor, 'cursor')?.trim() || undefined,
  };
}

export function parseWrite(given: Arguments): WriteArguments {
  const word = typeof given.sTool === 'string' ? given.sTool.trim().toUpperCase() : '';
  return {
    sTool:
      sTools.find((name) => name === word) ??
      refuse('Give "sTool" as NEW, UPDATE, DELETE or RESTORE.'),
    id: id(given.id),
    content: text(given.content, 'content'),
    project: project(given.project),
    tags: tags(given.tags),
    pinned: flag(given.pinned, 'pinned'),
  };
}
