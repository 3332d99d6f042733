import type { Permission } from '../api/clients.ts';
import { InkedError } from '../api/errors.ts';
import type { Memory } from '../api/memories.ts';
import type { Db } from '../db/handle.ts';
import { nameKey } from '../db/fields.ts';
import type { Filter } from '../db/filter.ts';
import { getMemory } from '../db/queries.ts';

/** The projects that a caller may see; null for all. */
export type Scope = Permission['projects'];

/** The store as one caller sees it. */
export interface View {
  db: Db;
  scope: Scope;
  /** The project of the caller's folder, if it may see that. */
  project: string | null;
}

export function maySee(scope: Scope, project: string | null): boolean {
  return !scope || project === null || scope.some((name) => nameKey(name) === nameKey(project));
}

/** What the caller may see, narrowed to one project and the memories that have none. */
export function filterWithin(scope: Scope, project?: string | null): Filter {
  if (project) return { within: maySee(scope, project) ? [project] : [] };
  return scope ? { within: scope } : {};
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
