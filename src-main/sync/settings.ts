// Sync's two files lie beside the store, so no backup or export holds them, and no restore resets them.
import { rmSync } from 'node:fs';
import { hostname } from 'node:os';
import * as v from 'valibot';
import { InkedError } from '../api/errors.ts';
import { nameKey } from '../api/sight.ts';
import { cleanProject } from '../db/fields.ts';
import { jsonFile } from '../platform/json-file.ts';
import type { Paths } from '../platform/paths.ts';
import type { Place } from './media/place.ts';
import type { Access } from './protocol.ts';

export interface Membership extends Access {
  /** A round has been through the whole vault. */
  hasMet?: boolean;
  /** The folders of earlier keys' vaults, which are yet to be deleted. */
  retired?: string[];
}

const place = v.looseObject({ kind: v.picklist(['folder', 's3', 'webdav']) });
const secrets = v.object({
  vault: v.optional(
    v.object({
      place: v.custom<Place>((value) => v.is(place, value)),
      key: v.string(),
      hasMet: v.optional(v.boolean()),
      retired: v.optional(v.array(v.string())),
    }),
  ),
});
const choices = v.object({
  computer: v.optional(v.string(), ''),
  localProjects: v.optional(v.array(v.string()), []),
});

export interface SyncSettings {
  membership(): Membership | undefined;
  setMembership(membership: Membership | undefined): void;
  computer(): string;
  localProjects(): string[];
  isLocalOnly(project: string | null): boolean;
  choose(choices: { computer?: string; localProjects?: string[] }): void;
  /** Sync cannot go on, least of all without knowing which projects stay here. */
  problem(): InkedError | null;
}

export function openSettings(paths: Paths): SyncSettings {
  const [secret, chosen] = [jsonFile(paths.syncKey, secrets), jsonFile(paths.syncChoices, choices)];
  const localProjects = (): string[] => chosen.get().localProjects;
  return {
    membership: () => secret.get().vault,
    setMembership(vault) {
      secret.set({ vault });
      if (!vault) rmSync(paths.syncKey);
    },
    computer: () => chosen.get().computer || hostname().replace(/\.local$/, '') || '?',
    localProjects,
    isLocalOnly: (project) =>
      project !== null && localProjects().some((name) => nameKey(name) === nameKey(project)),
    choose({ computer = chosen.get().computer, localProjects: given = localProjects() }) {
      const names = given.flatMap((name) => cleanProject(name) ?? []);
      chosen.set({
        computer: [...computer.replace(/[\s\p{Cc}]+/gu, ' ').trim()].slice(0, 60).join(''),
        localProjects: [...new Map(names.map((name) => [nameKey(name), name])).values()],
      });
    },
    problem() {
      if (secret.unreadable()) {
        return new InkedError('invalid', `${paths.syncKey} is damaged; join again with your key.`);
      }
      if (!chosen.unreadable()) return null;
      return new InkedError(
        'invalid',
        `${paths.syncChoices} is damaged, so sync is paused; choose again which projects stay on this computer.`,
      );
    },
  };
}

/** Finds the key in what was pasted, whatever its case, its line breaks and the text around it. */
export function keyIn(text: string): string {
  const key = /AGE-SECRET-KEY-1[0-9A-Z]{58}/.exec(text.replace(/\s/g, '').toUpperCase())?.[0];
  if (key) return key;
  throw new InkedError(
    'invalid',
    'That is not a sync key; paste all 74 characters, which start with AGE-SECRET-KEY-1.',
  );
}
