// When each memory happens: its `date`, or else a date in its text. It is derived data.
import type { Memory } from '../api/memories.ts';
import { idsCreatedBetween, idsPassing } from '../db/corpus.ts';
import type { Filter } from '../db/filter.ts';
import { column, scalar, sql, transactUnsynced, type Db } from '../db/handle.ts';
import { getMemory } from '../db/queries.ts';
import { dayOf, periodOf, startOf, type Period } from '../language/days.ts';
import { mayHoldDate } from '../language/time-words.ts';
import { inSlices } from '../platform/slices.ts';

export const dateTables = ['date_periods', 'date_queue'];

export const dateSchema = `
  -- "ahead" is 0 for a date that was already past when its text was written.
  CREATE TABLE date_periods (
    id INTEGER PRIMARY KEY,
    first TEXT NOT NULL,
    last TEXT NOT NULL,
    ahead INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX date_periods_by_end ON date_periods (last, first, ahead);

  -- Texts that may hold a date. A save does not wait for the parser to load.
  CREATE TABLE date_queue (id INTEGER PRIMARY KEY) STRICT;`;

function store(db: Db, id: number, { first, last }: Period, ahead: boolean): void {
  sql(db, 'INSERT INTO date_periods VALUES (?, ?, ?, ?)').run(id, first, last, Number(ahead));
}

export function indexDate(db: Db, memory: Memory): void {
  unindexDate(db, memory.id);
  addDate(db, memory, mayHoldDate(memory.content));
}

export function addDate(db: Db, { id, date }: Memory, textMayHoldOne: boolean): void {
  if (date) store(db, id, periodOf(date), true);
  else if (textMayHoldOne) sql(db, 'INSERT INTO date_queue VALUES (?)').run(id);
}

export function unindexDate(db: Db, id: number): void {
  sql(db, 'DELETE FROM date_periods WHERE id = ?').run(id);
  sql(db, 'DELETE FROM date_queue WHERE id = ?').run(id);
}

const nextQueued = (db: Db): number | undefined =>
  db.open ? scalar(db, 'SELECT id FROM date_queue ORDER BY id DESC LIMIT 1') : undefined;

export const datesPending = (db: Db): boolean => nextQueued(db) !== undefined;

/** Reads the dates in the queued texts, newest first. `Search` calls it after each change. */
export async function catchUpDates(db: Db): Promise<void> {
  if (!datesPending(db)) return;
  const { dateInText } = await import('../language/dates.ts');
  function* turns(): Generator<void> {
    while (datesPending(db)) yield;
  }
  function readNext(): void {
    const id = nextQueued(db);
    if (id === undefined) return;
    unindexDate(db, id);
    const memory = getMemory(db, id);
    const date = memory && dateInText(memory.content, memory.changedAt);
    if (date) store(db, id, date, date.ahead);
  }
  await inSlices(turns(), readNext, (slice) => (db.open ? transactUnsynced(db, slice) : slice()));
}

/** The month, if the period is one or more whole months, or else its first day. */
function shown({ first, last }: Period): string {
  const isMonth = first.endsWith('-01') && last === periodOf(last.slice(0, 7)).last;
  return isMonth ? first.slice(0, 7) : first;
}

export interface Dated extends Period {
  id: number;
  ahead: 0 | 1;
}

/** The memories whose own date overlaps the period, soonest first. */
export function datedWithin(db: Db, { first, last }: Period): Dated[] {
  return sql<Dated>(
    db,
    `SELECT id, first, last, ahead FROM date_periods WHERE last >= ? AND first <= ?
     ORDER BY first, last, id`,
  ).all(first, last);
}

/** The newest `limit` memories that were created in the period, without those that have a date. */
export function undatedWithin(db: Db, { first, last }: Period, limit: number): number[] {
  const created = idsCreatedBetween(db, startOf(first), startOf(last, 1), limit);
  const undated = 'SELECT value FROM json_each(?) WHERE value NOT IN (SELECT id FROM date_periods)';
  return column(db, undated, JSON.stringify(created));
}

/** Current memories that happen today or later, soonest first. */
export function upcoming(db: Db, filter: Filter, limit: number): { id: number; date: string }[] {
  // A month that has begun sorts by its end, since its day is unknown but not past.
  const rows = sql<Dated>(
    db,
    `SELECT id, first, last FROM date_periods WHERE last >= @today AND ahead
     ORDER BY iif(first < @today, last, first), last, id`,
  ).iterate({ today: dayOf(Date.now()) });
  const found: { id: number; date: string }[] = [];
  for (const { id, ...period } of rows) {
    if (found.length >= limit) break;
    if (idsPassing(db, [id], { ...filter, former: false }).length)
      found.push({ id, date: shown(period) });
  }
  return found;
}

/** Those of `ids` whose date was still to come when their text was written, and now is past. */
export function bygonePlans(db: Db, ids: number[]): number[] {
  const query = `SELECT d.id FROM json_each(?) AS wanted CROSS JOIN date_periods AS d ON d.id = wanted.value
    WHERE ahead AND last < ?`;
  return column(db, query, JSON.stringify(ids), dayOf(Date.now()));
}
