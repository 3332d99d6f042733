// Who sees a memory depends on its project alone. The host and the window both ask here.
import type { Permission } from './clients.ts';

export type Limit = Pick<Permission, 'projects' | 'strict'>;

/** A client, by the name that the user knows. */
export type Viewer = Permission & { name: string };

/** A text goes from one project to another. Null is no project. */
export type Move = [from: string | null, to: string | null];

/** Projects and tags keep their spelling, and are compared by this key. */
export function nameKey(name: string): string {
  return name.normalize('NFC').toLowerCase();
}

export function maySee(limit: Limit | null, project: string | null): boolean {
  if (!limit?.projects) return true;
  if (project === null) return !limit.strict;
  return limit.projects.some((name) => nameKey(name) === nameKey(project));
}

/** The names of the clients that would see a text that they cannot see now. */
export function gainingSight(clients: Viewer[], moves: Move[]): string[] {
  return clients
    .filter(({ access }) => access !== 'blocked')
    .filter((client) => moves.some(([from, to]) => !maySee(client, from) && maySee(client, to)))
    .map(({ name }) => name);
}
