import { dirname } from 'node:path';
import type { Db } from '../db/handle.ts';
import { lastId } from '../db/queries.ts';
import { isMoved } from '../platform/paths.ts';

/** A line for the briefing of a store that has never held a memory, if it may be in the wrong place. */
export function newStoreLines(db: Db): string[] {
  const home = dirname(db.name);
  if (lastId(db) || !isMoved(home)) return [];
  return [
    `Inked made a new store in ${home}. If the user expects memories there, tell them: their disk may not be mounted.`,
  ];
}
