import type { Facet } from '../api/memories.ts';
import { nameKey } from './fields.ts';
import { column, scalar, sql, type Db } from './handle.ts';

const inUse = 'trashed_at IS NULL AND project_key IS NOT NULL';

/** How the store spells a project, or undefined if no memory outside the trash has it. */
export function projectNamed(db: Db, name: string): string | undefined {
  const query = `SELECT project FROM memories WHERE project_key = ? AND ${inUse} LIMIT 1`;
  return scalar<string>(db, query, nameKey(name));
}

/** One step through the index for each project, however many memories it has. */
export function projectNames(db: Db): string[] {
  const next = sql<{ key: string; name: string }>(
    db,
    `SELECT project_key AS key, project AS name FROM memories
     WHERE project_key > ? AND ${inUse} ORDER BY project_key LIMIT 1`,
  );
  const names: string[] = [];
  for (let found = next.get(''); found; found = next.get(found.key)) names.push(found.name);
  return names;
}

/** Counts no further than `most`. */
export function countInProject(db: Db, name: string, most = -1): number {
  const query = `SELECT count(*) FROM
    (SELECT 1 FROM memories WHERE project_key = ? AND ${inUse} LIMIT +?)`;
  return scalar(db, query, nameKey(name), most) ?? 0;
}

/** The largest first. */
export function projectCounts(db: Db): Facet[] {
  return projectNames(db)
    .map((name) => ({ name, count: countInProject(db, name) }))
    .sort((a, b) => b.count - a.count);
}

/** In and out of the trash. */
export function idsInProject(db: Db, name: string): number[] {
  const query = `SELECT id FROM memories WHERE project_key = :key AND ${inUse}
    UNION ALL SELECT id FROM memories WHERE project_key = :key AND trashed_at IS NOT NULL`;
  return column(db, query, { key: nameKey(name) });
}

/** Each project that one of these memories is in. Null is no project. */
export function projectsOf(db: Db, ids: number[]): (string | null)[] {
  const query = `SELECT DISTINCT project FROM json_each(?) AS wanted
    CROSS JOIN memories AS m ON m.id = wanted.value`;
  return column(db, query, JSON.stringify(ids));
}

/** In and out of the trash. */
export function idsWithTag(db: Db, name: string): number[] {
  return column(db, 'SELECT memory_id FROM memory_tags WHERE key = ?', nameKey(name));
}

export function tagNamed(db: Db, name: string): string | undefined {
  return scalar<string>(db, 'SELECT name FROM memory_tags WHERE key = ? LIMIT 1', nameKey(name));
}
