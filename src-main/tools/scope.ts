import { InkedError } from '../api/errors.ts';
import type { Memory } from '../api/memories.ts';
import { maySee, type Limit } from '../api/sight.ts';
import type { Db } from '../db/handle.ts';
import type { Filter } from '../db/filter.ts';
import { getMemory } from '../db/queries.ts';

export { maySee };

/** What a caller may see; null for everything. */
export type Scope = Limit | null;

/** The store as one caller sees it. */
export interface View {
  db: Db;
  scope: Scope;
  /** The project of the caller's folder, if it may see that. */
  project: string | null;
}

/** What the caller may see, narrowed to one project and the memories that have none. */
export function filterWithin(scope: Scope, project?: string | null): Filter {
  const within = project ? [project].filter((name) => maySee(scope, name)) : scope?.projects;
  if (!within) return {};
  return maySee(scope, null) ? { within } : { within, strict: true };
}

/** A hidden memory gets the same answer as a missing one, so that its existence does not show. */
export function visibleMemory(db: Db, scope: Scope, id: number): Memory {
  const memory = getMemory(db, id);
  if (memory && maySee(scope, memory.project)) return memory;
  throw new InkedError(
    'not-found',
    `No memory has ID ${id}; search by words to find the right one.`,
  );
}

export function liveMemory(db: Db, scope: Scope, id: number): Memory {
  const memory = visibleMemory(db, scope, id);
  if (memory.trashedAt === null) return memory;
  throw new InkedError(
    'not-found',
    `Memory ${id} is in the trash; bring it back first by calling write with sTool RESTORE.`,
  );
}
