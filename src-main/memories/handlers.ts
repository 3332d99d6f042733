import type { activityOperations } from '../api/activity.ts';
import { InkedError } from '../api/errors.ts';
import type { Memory, memoryOperations } from '../api/memories.ts';
import type { Handlers } from '../api/operation.ts';
import type { Environment } from '../platform/environment.ts';
import { inSlices } from '../platform/slices.ts';
import type { Search } from '../search/search.ts';
import { checkQuery } from '../tools/arguments.ts';
import { readAll, replyText } from '../tools/read.ts';
import { filterWithin } from '../tools/scope.ts';
import { countTokens } from '../tools/tokens.ts';
import { dailyActivity, listActivity } from './activity.ts';
import type { Storage } from '../storage/storage.ts';
import { changeInSlices, editMemory } from './changes.ts';
import { sql, type Db } from '../db/handle.ts';
import { eraseMemories, finishErasingBackups } from './erase.ts';
import { facetsOf } from '../db/facets.ts';
import { cleanFields, cleanTags, nameKey } from '../db/fields.ts';
import type { TakeOver } from '../original/take-over.ts';
import * as queries from '../db/queries.ts';
import type { Recalls } from './recalls.ts';
import { searchRows, toRow } from './rows.ts';
import { actionOf, changeMemory, saveMemory, saveTyping } from './save.ts';
import { changesSince, undoChanges } from './undo.ts';

/** An open store, and what lives as long as it does. */
export interface StoreParts {
  db: Db;
  search: Search;
  recalls: Recalls;
  takeOver: TakeOver;
}

/** Tells the window of a change, also of one that failed half way. */
async function changing<T>(
  env: Environment,
  recalls: Recalls,
  work: () => T | Promise<T>,
): Promise<T> {
  recalls.flush();
  try {
    return await work();
  } finally {
    env.emit('memories');
    env.emit('activity');
  }
}

export function memoryHandlers(
  env: Environment,
  { db, search, recalls, takeOver }: StoreParts,
  storage: Pick<Storage, 'withoutReaders' | 'eraseFromBackups'>,
): Handlers<typeof memoryOperations> {
  function existing(id: number): Memory {
    const memory = queries.getMemory(db, id);
    if (!memory)
      throw new InkedError('not-found', 'That memory was erased; save its text as a new one.');
    return memory;
  }

  return {
    async 'memories.list'({ filter, offset, limit }) {
      await takeOver.catchUp();
      const ids = queries.listIds(db, filter, { offset, limit });
      const rows = queries.getMemories(db, ids).map((memory) => toRow(memory));
      return { total: queries.countMemories(db, filter), rows };
    },
    'memories.ids': ({ filter }) => queries.listIds(db, filter),
    'memories.search'({ query, ...options }) {
      checkQuery(query);
      return searchRows(db, search, query, options);
    },
    'memories.get': ({ id }) => queries.getMemory(db, id),
    'memories.facets': () => facetsOf(db),
    'memories.history': ({ id }) => queries.historyOf(db, id),

    'memories.previewAll'({ project }) {
      const filter = filterWithin(null, project);
      const reading = readAll(db, filter);
      const text = replyText(reading, takeOver.problem());
      const total = queries.countMemories(db, filter);
      return { text, tokens: countTokens(text), shown: reading.ids.length, total };
    },

    'memories.create': (fields, caller) =>
      changing(env, recalls, () => {
        const { id, change } = saveMemory(db, caller.name, fields);
        return { memory: existing(id), change };
      }),

    'memories.update': ({ id, expectedContent, ...fields }, caller) =>
      changing(env, recalls, () => {
        const { content } = existing(id);
        if (expectedContent !== undefined && ![expectedContent, fields.content].includes(content)) {
          throw new InkedError(
            'conflict',
            'This memory was changed meanwhile; choose which text to keep.',
          );
        }
        const patch = cleanFields(fields);
        const change =
          patch.content !== undefined && Object.keys(patch).length === 1
            ? saveTyping(db, caller.name, id, patch.content)
            : changeMemory(db, caller.name, id, patch);
        return { memory: existing(id), change };
      }),

    'memories.changeMany'({ ids, addTags = [], removeTags = [], trashed, ...fields }, caller) {
      const patch = { ...cleanFields(fields), trashed };
      const removed = cleanTags(removeTags).map(nameKey);
      const retagged = (id: number): string[] => {
        const tags = queries.getMemory(db, id)?.tags ?? [];
        return cleanTags([...tags.filter((tag) => !removed.includes(nameKey(tag))), ...addTags]);
      };
      const retag = addTags.length + removed.length > 0;
      return changing(env, recalls, () =>
        changeInSlices(db, caller.name, actionOf(patch), ids, (change, id) =>
          editMemory(db, change, id, retag ? { ...patch, tags: retagged(id) } : patch),
        ),
      );
    },

    'memories.revert': ({ id, revision }, caller) =>
      changing(env, recalls, () => {
        const [earlier] = queries.findRevisions(db, 'id = ? AND memory_id = ?', revision, id);
        if (!earlier)
          throw new InkedError(
            'not-found',
            'That version no longer exists; open the history again.',
          );
        const { content, project, tags, pinned } = earlier;
        const change = changeMemory(db, caller.name, id, { content, project, tags, pinned });
        return { change, count: change ? 1 : 0 };
      }),

    'memories.erase': ({ ids, fromBackups }) =>
      changing(env, recalls, async () => {
        const trashed: number[] = [];
        await inSlices(ids, (id) => {
          if (queries.getMemory(db, id)?.trashedAt != null) trashed.push(id);
        });
        const count = await storage.withoutReaders(() =>
          eraseMemories(db, trashed, { onlyTrashed: true, fromBackups }),
        );
        if (!fromBackups) return { count };
        // A second try finds the store done, and has only the backups left to do.
        const finished = new Set(await finishErasingBackups(db, storage));
        return { count: Math.max(count, ids.filter((id) => finished.delete(id)).length) };
      }),
  };
}

export function activityHandlers(
  env: Environment,
  { db, recalls }: StoreParts,
): Handlers<typeof activityOperations> {
  return {
    'activity.list'(input) {
      recalls.flush();
      return listActivity(db, input);
    },
    'activity.daily': ({ days }) => dailyActivity(db, days),
    'activity.undo': ({ change }, caller) =>
      changing(env, recalls, () => undoChanges(db, caller.name, [change])),
    'activity.undoClient': ({ client, since }, caller) =>
      changing(env, recalls, () => undoChanges(db, caller.name, changesSince(db, client, since))),
    'activity.clear': () =>
      changing(env, recalls, () => {
        sql(db, 'DELETE FROM activity').run();
        return null;
      }),
  };
}
