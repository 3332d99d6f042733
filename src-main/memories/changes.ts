import { randomUUID } from 'node:crypto';
import type { Action } from '../api/activity.ts';
import type { Changed, Fields, Memory, Revision } from '../api/memories.ts';
import { inSlices } from '../platform/slices.ts';
import { indexMemory, unindexMemory } from '../search/indexes.ts';
import { addActivity } from './activity.ts';
import { scalar, sql, transact, type Db } from '../db/handle.ts';
import { nameKey } from '../db/fields.ts';
import { contentHash, getMemory, lastId } from '../db/queries.ts';

/** One step in the activity log, and the unit of undo. It may touch many memories. */
export interface Change {
  id: number;
  author: string;
  at: number;
  /** 1 if it brings in an import, and -1 if it takes one back. */
  imported?: number;
}

/** All that a change can alter. */
export interface State extends Fields {
  trashed: boolean;
}

/** Who made a revision and when, where that is not the change's own author and time. */
export type Stamp = Pick<Revision, 'author' | 'at'>;

export function stateOf(memory: Memory): State {
  const { content, project, tags, pinned, trashedAt } = memory;
  return { content, project, tags, pinned, trashed: trashedAt !== null };
}

export function sameValue(a: State[keyof State], b: State[keyof State]): boolean {
  return Array.isArray(a) ? JSON.stringify(a) === JSON.stringify(b) : a === b;
}

/** Like the other writing functions here, it belongs inside `transact`. */
export function beginChange(db: Db, author: string, action: Action, detail?: string): Change {
  const at = Date.now();
  const id = addActivity(db, { at, client: author, action, detail });
  return { id, author, at, imported: Number(action === 'import') };
}

/** Gives the change's id, or null after dropping the entry of a change that touched nothing. */
export function endChange(db: Db, change: Change): number | null {
  if (scalar(db, 'SELECT 1 FROM revisions WHERE change_id = ?', change.id)) return change.id;
  sql(db, 'DELETE FROM activity WHERE id = ?').run(change.id);
  return null;
}

/** With no change, the revision is history from elsewhere, and undo passes over it. */
export function addRevision(
  db: Db,
  memoryId: number,
  revision: State & Stamp,
  change: Pick<Change, 'id' | 'imported'> | null = null,
): void {
  const { author, at, project, tags, pinned, trashed, content } = revision;
  sql(
    db,
    `INSERT INTO revisions (memory_id, change_id, author, at, project, tags, pinned, trashed,
       imported, content)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
  ).run(
    memoryId,
    change?.id ?? null,
    author,
    at,
    project,
    JSON.stringify(tags),
    +pinned,
    +trashed,
    change?.imported ?? 0,
    content,
  );
}

export function addTags(db: Db, id: number, tags: string[]): void {
  for (const tag of tags) {
    sql(db, 'INSERT OR IGNORE INTO memory_tags VALUES (?, ?, ?)').run(id, nameKey(tag), tag);
  }
}

/** Takes fields as `newFields` gives them. What else is left out comes from the change. */
export function addMemory(
  db: Db,
  change: Change,
  memory: Fields & Partial<Memory>,
  stamp?: Stamp,
): number {
  const { content, project, tags, pinned, trashedAt = null } = memory;
  const author = memory.author ?? change.author;
  const createdAt = memory.createdAt ?? change.at;
  const changedAt = memory.changedAt ?? createdAt;
  const { lastInsertRowid } = sql(
    db,
    `INSERT INTO memories (id, uid, content_hash, project, project_key, tags, pinned, author,
       created_at, changed_at, recalled_at, trashed_at, content)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
  ).run(
    memory.id ?? null,
    memory.uid ?? randomUUID(),
    contentHash(content),
    project,
    project && nameKey(project),
    JSON.stringify(tags),
    +pinned,
    author,
    createdAt,
    changedAt,
    memory.recalledAt ?? null,
    trashedAt,
    content,
  );
  const id = Number(lastInsertRowid);
  const trashed = trashedAt !== null;
  addTags(db, id, tags);
  addRevision(
    db,
    id,
    { content, project, tags, pinned, trashed, author, at: changedAt, ...stamp },
    change,
  );
  if (!trashed) indexMemory(db, id, content);
  return id;
}

/**
 * Takes fields as `cleanFields` gives them, and returns false if nothing changed. A trip to the
 * trash and back leaves the time of change alone, so that the memory returns to its place.
 */
export function editMemory(
  db: Db,
  change: Change,
  id: number,
  patch: Partial<State> & { changedAt?: number; trashedAt?: number | null },
  stamp?: Stamp,
): boolean {
  const memory = getMemory(db, id);
  if (!memory) return false;
  const before = stateOf(memory);
  const after: State = {
    content: patch.content ?? before.content,
    project: patch.project === undefined ? before.project : patch.project,
    tags: patch.tags ?? before.tags,
    pinned: patch.pinned ?? before.pinned,
    trashed: patch.trashed ?? before.trashed,
  };
  const differs = (key: keyof State): boolean => !sameValue(before[key], after[key]);
  const edited = (['content', 'project', 'tags', 'pinned'] as const).some(differs);
  if (!edited && !differs('trashed')) return false;

  // An edit is later than the one before it, whatever the clock says.
  const last = scalar(db, 'SELECT max(at) FROM revisions WHERE memory_id = ?', id) ?? 0;
  const at = Math.max(change.at, last + 1);
  const reindex = differs('content') || differs('trashed');
  if (reindex && !before.trashed) unindexMemory(db, id);
  sql(
    db,
    `UPDATE memories SET content_hash = ?, project = ?, project_key = ?, tags = ?, pinned = ?,
       changed_at = ?, trashed_at = ?, content = ? WHERE id = ?`,
  ).run(
    contentHash(after.content),
    after.project,
    after.project && nameKey(after.project),
    JSON.stringify(after.tags),
    +after.pinned,
    patch.changedAt ?? (edited ? at : memory.changedAt),
    after.trashed ? (patch.trashedAt ?? memory.trashedAt ?? change.at) : null,
    after.content,
    id,
  );
  if (differs('tags')) {
    sql(db, 'DELETE FROM memory_tags WHERE memory_id = ?').run(id);
    addTags(db, id, after.tags);
  }
  addRevision(db, id, { ...after, author: change.author, at, ...stamp }, change);
  if (reindex && !after.trashed) indexMemory(db, id, after.content);
  return true;
}

/** No memory gets an id up to `id` from now on, unless it asks for it. */
export function reserveIds(db: Db, id: number): void {
  if (id <= lastId(db)) return;
  sql(db, `DELETE FROM sqlite_sequence WHERE name = 'memories'`).run();
  sql(db, `INSERT INTO sqlite_sequence (name, seq) VALUES ('memories', ?)`).run(BigInt(id));
}

/** One change over many items, in slices that each commit. `apply` says if it changed a memory. */
export async function changeInSlices<T>(
  db: Db,
  author: string,
  action: Action,
  items: Iterable<T>,
  apply: (change: Change, item: T) => boolean,
): Promise<Changed> {
  const change = transact(db, () => beginChange(db, author, action));
  let count = 0;
  await inSlices(
    items,
    (item) => (count += Number(apply(change, item))),
    (slice) => transact(db, slice),
  );
  return { change: transact(db, () => endChange(db, change)), count };
}
