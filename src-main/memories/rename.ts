import { InkedError } from '../api/errors.ts';
import type { Changed, Fields, Memory } from '../api/memories.ts';
import { cleanProject, cleanTags, nameKey } from '../db/fields.ts';
import { deleteMeta, setMeta, sql, type Db } from '../db/handle.ts';
import { idsInProject, idsWithTag, projectNamed, tagNamed } from '../db/projects.ts';
import { getMemory } from '../db/queries.ts';
import { changeInSlices, editMemory } from './changes.ts';

/** Projects and tags are renamed alike. */
interface Names {
  clean(name: string): string | null | undefined;
  /** How the store spells it, if it is in use. */
  spelling(db: Db, name: string): string | undefined;
  holders(db: Db, name: string): number[];
  patch(memory: Memory, renamed: (name: string) => string): Partial<Fields>;
}

const kinds: Record<'project' | 'tag', Names> = {
  project: {
    // The tools take "*" for no project, so no project could be named by it.
    clean: (name) => (name.trim() === '*' ? null : cleanProject(name)),
    spelling: projectNamed,
    holders: idsInProject,
    patch: ({ project }, renamed) => ({ project: project && renamed(project) }),
  },
  tag: {
    clean: (name) => cleanTags([name])[0],
    spelling: tagNamed,
    holders: idsWithTag,
    patch: ({ tags }, renamed) => ({ tags: cleanTags(tags.map(renamed)) }),
  },
};

export interface Renaming {
  what: keyof typeof kinds;
  from: string;
  to: string;
  merged: boolean;
  /** The memories that have the old name, in or out of the trash. */
  ids: number[];
}

export function planRenaming(db: Db, what: Renaming['what'], old: string, name: string): Renaming {
  const { clean, spelling, holders } = kinds[what];
  const [from, to] = [clean(old) ?? '', clean(name)];
  if (!to) throw new InkedError('invalid', `Give the ${what} a name of at least one character.`);
  const ids = holders(db, from);
  if (!ids.length) {
    throw new InkedError(
      'not-found',
      `No memory has the ${what} "${from}"; pick one from the list.`,
    );
  }
  const merged = nameKey(from) !== nameKey(to) && holders(db, to).length > 0;
  return {
    what,
    from: spelling(db, from) ?? from,
    to: (merged && spelling(db, to)) || to,
    merged,
    ids,
  };
}

export function rename(
  db: Db,
  author: string,
  { what, from, to, ids }: Renaming,
): Promise<Changed> {
  const renamed = (name: string): string => (nameKey(name) === nameKey(from) ? to : name);
  const sign = what === 'tag' ? '#' : '';
  const entry = { author, action: 'rename', detail: `${sign}${from} → ${sign}${to}` } as const;
  return changeInSlices(db, entry, ids, (change, id) => {
    const memory = getMemory(db, id);
    return !!memory && editMemory(db, change, id, kinds[what].patch(memory, renamed));
  });
}

const effectsKey = 'effects:';

/** What a change did outside the store, kept so that its undo can follow there. */
export interface Effects<Data> {
  change: number;
  data: Data;
  /** Whether the outside now shows the change. */
  applied: boolean;
}

export function keepEffects<Data>(db: Db, effects: Effects<Data>): void {
  setMeta(db, effectsKey + effects.change, JSON.stringify(effects));
}

/**
 * The effects that lag behind their change: those to take back, newest first, then those to apply.
 * It forgets those of a change that has left the activity log, and so can no longer be undone.
 */
export function laggingEffects<Data>(db: Db): Effects<Data>[] {
  const rows = sql<{ key: string; value: string; undone: number | null }>(
    db,
    `SELECT key, value, undone FROM meta LEFT JOIN activity ON id = value ->> 'change'
     WHERE key GLOB '${effectsKey}*' ORDER BY undone DESC, iif(undone, -id, id)`,
  ).all();
  return rows.flatMap(({ key, value, undone }) => {
    const effects = JSON.parse(value) as Effects<Data>;
    if (undone === null) deleteMeta(db, key);
    return undone !== null && effects.applied === !!undone ? effects : [];
  });
}
