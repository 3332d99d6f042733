import type { Memory, Revision } from '../api/memories.ts';
import { column, scalar, sql, type Db } from '../db/handle.ts';
import { findRevisions, getMemory, lastId } from '../db/queries.ts';
import { isLeftByUndoneImport } from './undo.ts';
import type { Tombstone } from '../transfer/incoming.ts';

export interface Exported extends Memory {
  /** Oldest first. */
  history: Revision[];
}

/**
 * The store as it stood at one moment, while clients go on writing. It reads later changes back
 * out of the history, since a long read transaction would keep Erase from emptying the WAL.
 */
export interface Snapshot {
  at: number;
  ids(): Iterable<number>;
  /** Null if it has been erased since, or if an undone import left it, whose source must not lose it. */
  get(id: number): Exported | null;
  tombstones(): Iterable<Tombstone>;
}

function* pages<T>(next: (last: T | undefined) => T[]): Iterable<T> {
  for (let page = next(undefined); page.length; page = next(page.at(-1))) yield* page;
}

export function takeSnapshot(db: Db): Snapshot {
  const highestId = lastId(db);
  const lastChange = scalar(db, `SELECT seq FROM sqlite_sequence WHERE name = 'activity'`) ?? 0;

  function asItWas(memory: Memory): Memory | null {
    const condition = 'memory_id = ? AND +change_id <= ? ORDER BY id DESC LIMIT 1';
    const [then] = findRevisions(db, condition, memory.id, lastChange);
    if (!then) return null;
    const { content, project, tags, pinned, at } = then;
    const trashedAt = then.trashed ? (memory.trashedAt ?? at) : null;
    const changedAt = Math.min(memory.changedAt, at);
    return { ...memory, content, project, tags, pinned, changedAt, trashedAt };
  }

  return {
    at: Date.now(),
    ids: () =>
      pages<number>((last = 0) =>
        column(
          db,
          'SELECT id FROM memories WHERE id > ? AND id <= ? ORDER BY id LIMIT 1000',
          last,
          highestId,
        ),
      ),
    get(id) {
      const now = getMemory(db, id);
      const later = 'SELECT 1 FROM revisions WHERE memory_id = ? AND +change_id > ?';
      const memory = now && scalar(db, later, id, lastChange) ? asItWas(now) : now;
      if (!memory || (memory.trashedAt !== null && isLeftByUndoneImport(db, id))) return null;
      const condition = 'memory_id = ? AND ifnull(change_id, 0) <= ? ORDER BY at, id';
      return { ...memory, history: findRevisions(db, condition, id, lastChange) };
    },
    tombstones: () =>
      pages<Tombstone>((last) =>
        sql<Tombstone>(db, 'SELECT uid, at FROM erased WHERE uid > ? ORDER BY uid LIMIT 1000').all(
          last?.uid ?? '',
        ),
      ),
  };
}
