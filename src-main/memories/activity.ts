import type { Action, ActivityEntry } from '../api/activity.ts';
import { limits } from '../api/limits.ts';
import type { Input, Result } from '../api/operations.ts';
import { announce, column, scalar, sql, type Db } from '../db/handle.ts';

const shownMemories = 10;
const shownCharacters = 200;
const pruneEvery = 100;

export interface NewActivity {
  at: number;
  client: string;
  action: Action;
  detail?: string;
  /** What a read returned. */
  results?: number[];
}

export function addActivity(db: Db, entry: NewActivity): number {
  const { at, client, action, detail, results } = entry;
  const { lastInsertRowid } = sql(
    db,
    `INSERT INTO activity (at, client, action, result_count, results, detail)
     VALUES (?, ?, ?, ?, ?, ?)`,
  ).run(
    at,
    client,
    action,
    results?.length ?? null,
    results ? JSON.stringify(results.slice(0, shownMemories)) : null,
    detail?.slice(0, 500).toWellFormed() ?? null,
  );
  const id = Number(lastInsertRowid);
  if (id % pruneEvery === 0) {
    sql(db, 'DELETE FROM activity WHERE id <= ?').run(id + pruneEvery - limits.activityEntries);
  }
  announce(db, 'activity');
  return id;
}

export function clearActivity(db: Db): void {
  sql(db, 'DELETE FROM activity').run();
  announce(db, 'activity');
}

interface Row extends Pick<ActivityEntry, 'id' | 'at' | 'client' | 'action' | 'detail'> {
  undone: number;
  result_count: number | null;
  results: string | null;
}

type Touched = Pick<ActivityEntry, 'count' | 'memories'>;
type Shown = ActivityEntry['memories'][number];

function returnedBy(db: Db, row: Row): Touched {
  const memories = sql<Shown>(
    db,
    `SELECT m.id, substr(content, 1, ${shownCharacters}) AS content
     FROM json_each(?) AS result JOIN memories AS m ON m.id = result.value ORDER BY result.key`,
  ).all(row.results);
  return { count: row.result_count ?? 0, memories };
}

function changedBy(db: Db, row: Row): Touched {
  const memories = sql<Shown>(
    db,
    `SELECT memory_id AS id, substr(content, 1, ${shownCharacters}) AS content
     FROM revisions WHERE change_id = ? ORDER BY revisions.id DESC LIMIT ${shownMemories}`,
  ).all(row.id);
  // Telling memories apart reads every revision, which is too slow for a large import.
  const counted = memories.every(({ id }) => id === memories[0]?.id) ? 'DISTINCT memory_id' : '*';
  return {
    count: scalar(db, `SELECT count(${counted}) FROM revisions WHERE change_id = ?`, row.id) ?? 0,
    memories: memories.filter(({ id }, at) => memories.findIndex((m) => m.id === id) === at),
  };
}

export function listActivity(
  db: Db,
  { client, kind, before, limit = 100 }: Input<'activity.list'>,
): Result<'activity.list'> {
  const rows = sql<Row>(
    db,
    `SELECT * FROM activity WHERE id < :before AND (:client IS NULL OR client = :client)
       AND (:reads IS NULL OR (action = 'read') = :reads) ORDER BY id DESC LIMIT :limit`,
  ).all({
    before: before ?? Number.MAX_SAFE_INTEGER,
    client: client ?? null,
    reads: kind ? Number(kind === 'reads') : null,
    limit: limit + 1,
  });
  return {
    entries: rows.slice(0, limit).map((row) => {
      const { id, at, client, action, detail } = row;
      const touched = action === 'read' ? returnedBy(db, row) : changedBy(db, row);
      return { id, at, client, action, detail, undone: row.undone === 1, ...touched };
    }),
    more: rows.length > limit,
    clients: column<string>(db, 'SELECT DISTINCT client FROM activity ORDER BY client'),
  };
}

export function dailyActivity(db: Db, days: number): Result<'activity.daily'> {
  const now = new Date();
  const midnight = (back: number): Date =>
    new Date(now.getFullYear(), now.getMonth(), now.getDate() - back);
  const dayOf = (date: Date): string =>
    new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

  const totals = Array.from({ length: days }, (_, at) => ({
    day: dayOf(midnight(days - 1 - at)),
    saves: 0,
    recalls: 0,
  }));
  // Every time zone is a whole number of quarter hours from UTC.
  const quarters = sql<{ at: number; saves: number; recalls: number }>(
    db,
    `SELECT min(at) AS at, sum(action = 'save') AS saves, sum(action = 'read') AS recalls
     FROM activity WHERE at >= ? GROUP BY at / 900000`,
  ).all(midnight(days - 1).getTime());
  const byDay = new Map(totals.map((total) => [total.day, total]));
  for (const { at, saves, recalls } of quarters) {
    const total = byDay.get(dayOf(new Date(at)));
    if (!total) continue;
    total.saves += saves;
    total.recalls += recalls;
  }
  return totals;
}
