// Projects are named in the store, in clients' permissions and in folders' bindings.
import type { projectOperations, Renamed, WorkFolder } from '../api/projects.ts';
import type { Clients } from '../clients/clients.ts';
import type { Conversations } from '../conversations/conversations.ts';
import { cleanProject, nameKey } from '../db/fields.ts';
import type { Db } from '../db/handle.ts';
import { projectNamed, projectNames } from '../db/projects.ts';
import { bareName } from '../language/near-names.ts';
import {
  keepEffects,
  laggingEffects,
  planRenaming,
  rename,
  type Renaming,
} from '../memories/rename.ts';
import type { Environment, Feature } from '../platform/environment.ts';
import { folderName, type Folders, type KnownFolder } from '../settings/folders.ts';
import { maySee } from './scope.ts';

/** The user's choice, else the project of the folder's name. A repository is one even while empty. */
export function projectOfFolder(db: Db, folders: Folders, folder: WorkFolder): string | null {
  const bound = folders.boundProject(folder);
  if (bound !== undefined) return bound && (projectNamed(db, bound) ?? bound);
  const name = folderName(folder).slice(0, 200);
  const bare = bareName(name);
  return (
    projectNamed(db, name) ??
    projectNames(db).find((other) => bare && bareName(other) === bare) ??
    (folder.isRepository ? cleanProject(name) : null)
  );
}

/** What renaming a project does outside the store. */
interface Moves {
  from: string;
  to: string;
  /** The clients that were limited to the old name, and whether they had the new one too. */
  clients: { id: string; hadBoth: boolean }[];
  folders: (WorkFolder & { before?: string | null })[];
}

const same = (a: string | null | undefined, b: string): boolean => !!a && nameKey(a) === nameKey(b);

export function createProjects(
  env: Environment,
  db: Db,
  {
    clients,
    folders,
    conversations,
  }: { clients: Clients; folders: Folders; conversations: Conversations },
  failed: (error: unknown) => void,
): Feature<typeof projectOperations> {
  /** Also those that only a past conversation was held in. */
  function allFolders(): KnownFolder[] {
    const past = conversations
      .state()
      .folders.map(({ path, isRepository }) => ({ path, isRepository }));
    return [...new Map([...past, ...folders.list()].map((one) => [one.path, one])).values()];
  }

  function movesOf({ from, to }: Renaming): Moves {
    return {
      from,
      to,
      clients: clients
        .limited()
        .filter((client) => maySee(client, from))
        .map((client) => ({ id: client.id, hadBoth: !same(from, to) && maySee(client, to) })),
      folders: allFolders()
        .filter((folder) => same(projectOfFolder(db, folders, folder), from))
        .map(({ project, ...folder }) => ({ ...folder, before: project })),
    };
  }

  /** Leaves alone a limit or a binding that the user has moved elsewhere since. */
  function move(moves: Moves, forward: boolean): void {
    const [from, to] = forward ? [moves.from, moves.to] : [moves.to, moves.from];
    for (const { id, projects } of clients.limited()) {
      const moved = moves.clients.find((client) => client.id === id);
      if (!moved || !projects.some((name) => same(name, from))) continue;
      const stay = !forward && moved.hadBoth ? projects : projects.filter((p) => !same(p, from));
      clients.limit(id, [...stay, to]);
    }
    for (const { before, ...folder } of moves.folders) {
      const now = folders.list().find(({ path }) => path === folder.path)?.project;
      if (forward && now === before) folders.bind(folder, to);
      if (!forward && now === from) folders.bind(folder, before);
    }
  }

  /** An undo changes only the store, and so does a rename that a crash cuts short. */
  function catchUp(): void {
    for (const effects of laggingEffects<Moves>(db)) {
      move(effects.data, !effects.applied);
      keepEffects(db, { ...effects, applied: !effects.applied });
    }
  }

  function keepUp(): void {
    try {
      catchUp();
    } catch (error) {
      failed(error);
    }
  }

  async function carryOut(plan: Renaming, author: string, preview: boolean): Promise<Renamed> {
    const { from, to, merged, ids, what } = plan;
    const isProject = what === 'project';
    // A client may be limited to a name that no memory has yet.
    const gaining = clients
      .limited()
      .filter((client) =>
        maySee(client, from) ? merged && !maySee(client, to) : maySee(client, to),
      );
    const answer = { name: to, merged, gaining: isProject ? gaining.map(({ name }) => name) : [] };
    if (preview) return { ...answer, change: null, count: ids.length };
    if (isProject && conversations.inUse()) await conversations.ask('refresh', 0).catch(() => {});
    const data = isProject && movesOf(plan);
    const { change, count } = await rename(db, author, plan);
    if (change && data) keepEffects(db, { change, data, applied: false });
    catchUp();
    return { ...answer, change, count };
  }

  keepUp();
  return {
    close: env.subscribe((event) => event === 'memories' && keepUp()),
    handlers: {
      'projects.rename': ({ from, to, preview }, caller) =>
        carryOut(planRenaming(db, 'project', from, to), caller.name, preview),
      'tags.rename': ({ from, to, preview }, caller) =>
        carryOut(planRenaming(db, 'tag', from, to), caller.name, preview),
      'projects.folders': () =>
        folders.list().map((folder) => ({
          ...folder,
          project: projectOfFolder(db, folders, folder),
          bound: folder.project !== undefined,
        })),
      'projects.bind'({ path, project }) {
        const folder = folders.list().find((known) => known.path === path);
        folders.bind(folder ?? { path, isRepository: false }, project && cleanProject(project));
        return null;
      },
    },
  };
}
