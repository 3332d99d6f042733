import { join } from 'node:path';
import * as v from 'valibot';
import { clientOperations, type Permission } from '../api/clients.ts';
import { nameKey } from '../db/fields.ts';
import type { Environment } from '../platform/environment.ts';
import { jsonFile } from '../platform/json-file.ts';
import { clientIdOf, otherPrefix } from './catalogue.ts';

export const unlimited: Permission = {
  access: 'read-write',
  projects: null,
  strict: false,
  conversations: true,
};
const blocked: Permission = { ...unlimited, access: 'blocked', conversations: false };

// Strict, so that a misspelt key reads as damage and not as "no limits".
const schema = v.pipe(
  v.unknown(),
  v.check((value) => !Array.isArray(value)),
  v.strictObject({
    clients: v.optional(v.array(clientOperations['clients.permit'].input), []),
    /** Set once the file was found damaged: the limits in it are lost, so block by default. */
    blockOthers: v.optional(v.boolean(), false),
  }),
);

export interface Permissions {
  of(id: string): Permission;
  set(id: string, permission: Permission): void;
  ids(): string[];
  /** Says why a client is blocked, if the user did not choose that. */
  problem(id: string): string | null;
}

/** A limit may have been saved for a client before it was in the catalogue. */
const currentId = (saved: string): string =>
  saved.startsWith(otherPrefix) ? clientIdOf(saved.slice(otherPrefix.length)) : saved;

/** For a client whose several handshake names each had a limit. */
function stricter(one: Permission, other: Permission): Permission {
  const access = one.access === 'blocked' || other.access === 'read-write' ? one : other;
  const allowed = other.projects?.map(nameKey);
  const both = one.projects?.filter((name) => allowed?.includes(nameKey(name)) ?? true);
  return {
    access: access.access,
    projects: both ?? other.projects,
    strict: one.strict || other.strict,
    conversations: one.conversations && other.conversations,
  };
}

/** Kept outside the store, so that restoring a backup does not bring back wider rights. */
export function openPermissions(env: Environment): Permissions {
  const path = join(env.paths.home, 'permissions.json');
  const file = jsonFile(path, schema);
  if (file.unreadable()) env.log(`${path} cannot be read, so every client is blocked.`);

  const blockOthers = (): boolean => file.unreadable() || file.get().blockOthers;
  function chosen(id: string): Permission | undefined {
    const saved: Permission[] = file
      .get()
      .clients.filter((client) => currentId(client.id) === id)
      .map((client) => ({ ...unlimited, ...client }));
    return saved.length ? saved.reduce(stricter) : undefined;
  }

  return {
    of(id) {
      const { access, projects, strict, conversations } =
        chosen(id) ?? (blockOthers() ? blocked : unlimited);
      return { access, projects, strict, conversations };
    },
    set(id, permission) {
      const others = file.get().clients.filter((client) => currentId(client.id) !== id);
      file.set({ clients: [...others, { id, ...permission }], blockOthers: blockOthers() });
    },
    ids: () => file.get().clients.map(({ id }) => currentId(id)),
    problem: (id) =>
      blockOthers() && !chosen(id)
        ? `Blocked because ${path} was damaged; choose this client's access again.`
        : null,
  };
}
