// Each memory's importance, so that a briefing need not read a large store. It is derived data.
import type { Memory } from '../api/memories.ts';
import { nameKey } from '../db/fields.ts';
import { sql, type Db } from '../db/handle.ts';
import { importanceOf, type Importance } from '../language/importance.ts';

export const importanceSchema = `
  -- "project" is the project's key, or empty.
  CREATE TABLE importance (
    id INTEGER PRIMARY KEY,
    project TEXT NOT NULL,
    score REAL NOT NULL,
    section TEXT NOT NULL,
    area TEXT NOT NULL,
    opening TEXT NOT NULL,
    topic TEXT NOT NULL
  ) STRICT;
  CREATE INDEX importance_by_score ON importance (project, score) WHERE score >= 0;`;

export interface Rated extends Importance {
  id: number;
  project: string;
  /** The first words of `about`, else the first tag, else empty. */
  topic: string;
}

export function indexImportance(db: Db, memory: Memory): void {
  // Not REPLACE: its savepoint would make FTS5 write a segment for each memory of a transaction.
  unindexImportance(db, memory.id);
  addImportance(db, memory, importanceOf(memory));
}

export function addImportance(db: Db, memory: Memory, importance: Importance): void {
  const { score, section, area, opening } = importance;
  const topic = memory.about?.split(/[,;]/, 1)[0]?.trim() || (memory.tags[0] ?? '');
  sql(db, 'INSERT INTO importance VALUES (?, ?, ?, ?, ?, ?, ?)').run(
    ...[memory.id, nameKey(memory.project ?? ''), score, section, area, opening, nameKey(topic)],
  );
}

export function unindexImportance(db: Db, id: number): void {
  sql(db, 'DELETE FROM importance WHERE id = ?').run(id);
}

/** The ids of a project's most important memories, or of those with no project. */
export function mostImportant(db: Db, project: string | null, limit: number): number[] {
  const query = `SELECT id FROM importance WHERE project = ? AND score >= 0
    ORDER BY score DESC, id DESC LIMIT +?`;
  return sql<number>(db, query)
    .pluck()
    .all(nameKey(project ?? ''), limit);
}

export function ratingsOf(db: Db, ids: number[]): Rated[] {
  const query = `SELECT i.* FROM json_each(?) AS wanted CROSS JOIN importance AS i ON i.id = wanted.value`;
  return sql<Rated>(db, query).all(JSON.stringify(ids));
}
