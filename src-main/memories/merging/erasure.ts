// What an erasure on one computer means for the copy on another.
import type { Memory } from '../../api/memories.ts';
import { sql, type Db } from '../../db/handle.ts';
import { addTombstone, type Tombstone } from '../tombstones.ts';
import { live, valueOf } from './cells.ts';
import { setConflict } from './conflicts.ts';
import { timeOf, tracedSteps, type Traced } from './lineage.ts';
import { resolve } from './resolve.ts';
import { uidsOf } from './twins.ts';

/** Leaves a tombstone under each of the memory's uids. Call it before its revisions are erased. */
export function buryMemory(db: Db, memory: Memory, at: number, expired = false): void {
  const versions = tracedSteps(db, memory.id).filter(({ lineage }) => lineage.sets.includes(live));
  const knew = versions.map(({ lineage }) => timeOf(lineage.key));
  for (const uid of uidsOf(db, memory)) addTombstone(db, { uid, at, knew, expired });
}

/** Removes what merging has noted about a memory that is being erased. */
export function dropMergeNotes(db: Db, id: number): void {
  sql(db, 'DELETE FROM twins WHERE memory_id = ?').run(id);
  setConflict(db, { id, revisions: [] });
}

/**
 * True if the memory has been edited or restored in a way that its erasure knew nothing of. A
 * tombstone of release 2.0.0 does not say what it knew, so there the clocks must tell.
 */
export function outlives(versions: Traced[], { at, knew }: Tombstone): boolean {
  const last = resolve(versions).winners.get(live);
  if (!last || valueOf(last, live) === null) return false;
  const time = timeOf(last.lineage.key);
  if (!knew) return time > at;
  // The saving of a twin is no news: its text is the one that was erased.
  return !knew.includes(time) && (last.lineage.after.length > 0 || time > at);
}
