import type { Memory } from '../api/memories.ts';
import { stateKey, stateOf } from '../db/codec.ts';
import type { Db } from '../db/handle.ts';
import { findSameText, getMemory, getMemoryByUid, holdsHash } from '../db/queries.ts';
import { addMemory, editMemory, type Change } from '../memories/changes.ts';
import { addRevision, decidedAt, historyOf, type Version } from '../memories/revisions.ts';
import { addTombstone, dropTombstone, erasedAt, type Tombstone } from '../memories/tombstones.ts';
import type { Incoming, Origin, Staged } from './incoming.ts';

/** What importing one staged line would do. A preview stops here, and an import calls `write`. */
export interface Decision {
  outcome: 'added' | 'updated' | 'trashed' | 'present' | 'erased here' | 'none';
  write?(change: Change): void;
}

function versionKey(version: Version): string {
  return `${version.at} ${stateKey(version)}`;
}

/** The version that a memory stood at on the other computer. */
function currentVersion(memory: Incoming, origin: Origin): Version {
  const state = stateOf({ ...memory, ...origin });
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
  const lead = theirs.at - decidedAt(db, local) || (theirKey < ourKey ? 1 : -1);
  const keep = (versions: Version[]): void => {
    for (const version of versions) addRevision(db, local.id, version);
  };
  if (ourKey === theirKey || lead < 0) {
    return unknown.length
      ? { outcome: 'updated', write: () => keep(unknown) }
      : { outcome: 'present' };
  }
  const moves = theirs.trashed ? 'trashed' : 'added';
  return {
    outcome: theirs.trashed === (local.trashedAt !== null) ? 'updated' : moves,
    write(change) {
      // After an undo their version is older than the history's end, and needs a second place there.
      const at = Math.max(theirs.at, (history[0]?.at ?? 0) + 1);
      keep(unknown.filter((version) => version !== theirs || at !== theirs.at));
      // The 30 days in the trash start now, however long ago it was deleted there.
      const patch = { ...theirs, changedAt: memory.changedAt };
      editMemory(db, change, local.id, patch, { author: theirs.author, at });
    },
  };
}

function isPresent(db: Db, memory: Incoming, hash: number, upToId = Infinity): boolean {
  if (!holdsHash(db, hash)) return false;
  return findSameText(db, memory.content, { project: memory.project }).some(
    ({ id }) => id <= upToId,
  );
}

function addExported(db: Db, memory: Incoming, origin: Origin, keepsIds: boolean): Decision {
  const { uid, author, recalledAt, recalls, trashedAt } = origin;
  const current = currentVersion(memory, origin);
  if (current.at <= (erasedAt(db, uid) ?? -Infinity)) return { outcome: 'erased here' };
  return {
    outcome: 'added',
    write(change) {
      const id = keepsIds && origin.id && !getMemory(db, origin.id) ? origin.id : undefined;
      const fields = { ...memory, id, uid, author, recalledAt, recalls, trashedAt };
      const added = addMemory(db, change, fields, { author: current.author, at: current.at });
      for (const version of origin.history) {
        if (version !== current) addRevision(db, added, version);
      }
      dropTombstone(db, uid);
    },
  };
}

/** What was erased there only goes to the trash here, so that there is a way back. */
function carryErasure(db: Db, { uid, at }: Tombstone): Decision {
  const local = getMemoryByUid(db, uid);
  if (local) {
    if (local.trashedAt !== null || decidedAt(db, local) > at) return { outcome: 'none' };
    return {
      outcome: 'trashed',
      write: (change) => void editMemory(db, change, local.id, { trashed: true }),
    };
  }
  if (erasedAt(db, uid) !== undefined) return { outcome: 'none' };
  return {
    outcome: 'none',
    write: () => addTombstone(db, { uid, at }),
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
