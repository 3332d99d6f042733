import { basename, join, sep } from 'node:path';
import * as v from 'valibot';
import { messageOf } from '../api/errors.ts';
import { workFolderSchema, type WorkFolder } from '../api/projects.ts';
import type { Environment } from '../platform/environment.ts';
import { jsonFile } from '../platform/json-file.ts';

const folderSchema = v.object({
  ...workFolderSchema.entries,
  /** The user's choice, where null is "no project". */
  project: v.optional(v.nullable(v.string())),
});
export type KnownFolder = v.InferOutput<typeof folderSchema>;

const schema = v.object({ folders: v.optional(v.array(folderSchema), []) });

/** A client may run in a new temporary folder each time. */
const mostUnbound = 100;

/** The folders that clients work in. Paths belong to this computer, so they are not in the store. */
export interface Folders {
  /** The latest first. */
  list(): KnownFolder[];
  note(folder: WorkFolder): void;
  bind(folder: WorkFolder, project: string | null | undefined): void;
  /** A repository is a project of its own. Any other folder follows the nearest bound one above it. */
  boundProject(folder: WorkFolder): string | null | undefined;
}

/** A bare repository is usually called NAME.git. */
export const folderName = ({ path }: WorkFolder): string => basename(path, '.git');

export function openFolders(env: Environment): Folders {
  const file = jsonFile(join(env.paths.home, 'folders.json'), schema);
  const list = (): KnownFolder[] => file.get().folders;

  function put(folder: KnownFolder): void {
    const isKnown = list().some(({ path }) => path === folder.path);
    const all = isKnown
      ? list().map((other) => (other.path === folder.path ? folder : other))
      : [folder, ...list()];
    let unbound = 0;
    file.set({
      folders: all.filter(({ project }) => project !== undefined || ++unbound <= mostUnbound),
    });
    env.emit('clients');
  }

  return {
    list,
    note(folder) {
      const known = list().find(({ path }) => path === folder.path);
      if (known?.isRepository === folder.isRepository) return;
      try {
        put({ ...known, ...folder });
      } catch (error) {
        // On a full disk, reads go on.
        env.log(`A client's folder was not noted: ${messageOf(error)}`);
      }
    },
    bind: ({ path, isRepository }, project) => put({ path, isRepository, project }),
    boundProject({ path, isRepository }) {
      const covers = (other: KnownFolder): boolean =>
        other.path === path || (!isRepository && path.startsWith(other.path + sep));
      const bound = list().filter((other) => other.project !== undefined && covers(other));
      return bound.sort((a, b) => b.path.length - a.path.length)[0]?.project;
    },
  };
}
