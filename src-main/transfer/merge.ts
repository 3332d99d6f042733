import type { Action } from '../api/activity.ts';
import type { Memory } from '../api/memories.ts';
import {
  addMemory,
  addRevision,
  editMemory,
  stateOf,
  type Change,
  type State,
} from '../memories/changes.ts';
import { scalar, sql, type Db } from '../memories/db.ts';
import {
  findRevisions,
  findSameText,
  getMemoryByUid,
  historyOf,
  lastId,
} from '../memories/queries.ts';
import type { Incoming, Origin, Staged, Tombstone, Version } from './incoming.ts';

/** What importing one staged line would do. A preview stops here, and an import calls `write`. */
export interface Decision {
  outcome: 'added' | 'updated' | 'trashed' | 'present' | 'erased here' | 'none';
  write?(change: Change): void;
}

function stateKey({ content, project, tags, pinned, trashed }: State): string {
  return JSON.stringify([trashed, pinned, project, tags, content]);
}

function versionKey(version: Version): string {
  return `${version.at} ${stateKey(version)}`;
}

function erasedAt(db: Db, uid: string): number | undefined {
  return scalar(db, 'SELECT at FROM erased WHERE uid = ?', uid);
}

/**
 * When somebody last decided how this memory should stand. An import that was undone decided
 * nothing, and one that was repeated afterwards only brought the same decision back.
 */
function decidedAt(db: Db, id: number): number {
  const steps = sql<{ id: number; at: number; action: Action | null; undone: number | null }>(
    db,
    `SELECT r.id, r.at, action, undone FROM revisions AS r LEFT JOIN activity AS a ON a.id = change_id
     WHERE memory_id = ? AND +change_id IS NOT NULL ORDER BY r.id`,
  ).all(id);
  const isUndoneImport = (at: number): boolean =>
    steps.at(at)?.action === 'import' && steps.at(at)?.undone === 1;
  while (steps.at(-1)?.action === 'undo' && isUndoneImport(-2)) steps.length -= 2;
  const last = steps.at(-1);
  if (!last) return -Infinity;
  const first = steps.at(-3);
  if (last.action !== 'import' || steps.at(-2)?.action !== 'undo' || !first) return last.at;
  const [again, before] = findRevisions(db, 'id IN (?, ?) ORDER BY id DESC', last.id, first.id);
  return again && before && stateKey(again) === stateKey(before) ? before.at : last.at;
}

/** The version that a memory stood at on the other computer. */
function currentVersion(memory: Incoming, origin: Origin): Version {
  const { content, project, tags, pinned } = memory;
  const state = { content, project, tags, pinned, trashed: origin.trashedAt !== null };
  const at = Math.max(memory.changedAt ?? 0, origin.trashedAt ?? 0);
  const key = stateKey(state);
  return (
    origin.history.findLast((version) => stateKey(version) === key) ?? {
      ...state,
      author: origin.author,
      at,
    }
  );
}

function mergeInto(db: Db, local: Memory, memory: Incoming, origin: Origin): Decision {
  const theirs = currentVersion(memory, origin);
  const history = historyOf(db, local.id);
  const known = new Set(history.map(versionKey));
  const unknown = [...origin.history.filter((version) => version !== theirs), theirs].filter(
    (version) => !known.has(versionKey(version)),
  );
  const [ourKey, theirKey] = [stateKey(stateOf(local)), stateKey(theirs)];
  // On a tie both computers must choose the same side.
  const lead =
    ourKey === theirKey ? 0 : theirs.at - decidedAt(db, local.id) || (theirKey < ourKey ? 1 : -1);
  if (lead <= 0 && !unknown.length) return { outcome: 'present' };
  return {
    outcome:
      lead > 0 && theirs.trashed !== (local.trashedAt !== null)
        ? theirs.trashed
          ? 'trashed'
          : 'added'
        : 'updated',
    write(change) {
      for (const version of unknown) {
        if (lead <= 0 || version !== theirs) addRevision(db, local.id, version);
      }
      if (lead <= 0) return;
      // After an undo, their version is already in the history, and needs a later place there.
      const at = Math.max(theirs.at, (history[0]?.at ?? 0) + Number(known.has(versionKey(theirs))));
      // The 30 days in the trash start now, however long ago it was deleted there.
      const patch = { ...theirs, changedAt: memory.changedAt };
      editMemory(db, change, local.id, patch, { author: theirs.author, at });
    },
  };
}

function isPresent(db: Db, memory: Incoming, hash: number, upToId = Infinity): boolean {
  if (!scalar(db, 'SELECT 1 FROM memories WHERE content_hash = ?', hash)) return false;
  return findSameText(db, memory.content, { project: memory.project }).some(
    ({ id }) => id <= upToId,
  );
}

function addExported(db: Db, memory: Incoming, origin: Origin, keepsIds: boolean): Decision {
  const { uid, author, recalledAt, trashedAt } = origin;
  const current = currentVersion(memory, origin);
  if (current.at <= (erasedAt(db, uid) ?? -Infinity)) return { outcome: 'erased here' };
  return {
    outcome: 'added',
    write(change) {
      const id = keepsIds && origin.id !== null && origin.id > lastId(db) ? origin.id : undefined;
      const fields = { ...memory, id, uid, author, recalledAt, trashedAt };
      const added = addMemory(db, change, fields, { author: current.author, at: current.at });
      for (const version of origin.history)
        if (version !== current) addRevision(db, added, version);
      sql(db, 'DELETE FROM erased WHERE uid = ?').run(uid);
    },
  };
}

/** What was erased there only goes to the trash here, so that there is a way back. */
function carryErasure(db: Db, { uid, at }: Tombstone): Decision {
  const local = getMemoryByUid(db, uid);
  if (local) {
    if (local.trashedAt !== null || decidedAt(db, local.id) > at) return { outcome: 'none' };
    return {
      outcome: 'trashed',
      write: (change) => void editMemory(db, change, local.id, { trashed: true }),
    };
  }
  if (erasedAt(db, uid) !== undefined) return { outcome: 'none' };
  return {
    outcome: 'none',
    write: () => void sql(db, 'INSERT INTO erased (uid, at) VALUES (?, ?)').run(uid, at),
  };
}

/** `lastIdBefore` is the highest id that the store had given out when the import began. */
export function decide(db: Db, staged: Staged, lastIdBefore: number): Decision {
  if ('erased' in staged) return carryErasure(db, staged.erased);
  const { memory, hash } = staged;
  const { origin } = memory;
  if (!origin) {
    if (isPresent(db, memory, hash)) return { outcome: 'present' };
    return { outcome: 'added', write: (change) => void addMemory(db, change, memory) };
  }
  const local = getMemoryByUid(db, origin.uid);
  if (local) return mergeInto(db, local, memory, origin);
  // Twins within one export are kept apart, as they were there.
  if (origin.trashedAt === null && isPresent(db, memory, hash, lastIdBefore)) {
    return { outcome: 'present' };
  }
  return addExported(db, memory, origin, lastIdBefore === 0);
}
