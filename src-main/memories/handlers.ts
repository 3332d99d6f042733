import { InkedError } from '../api/errors.ts';
import { checkQuery } from '../api/limits.ts';
import type { Memory, memoryOperations } from '../api/memories.ts';
import type { Handlers } from '../api/operation.ts';
import { fieldsOf } from '../db/codec.ts';
import { facetsOf } from '../db/facets.ts';
import { cleanFields, cleanTags, nameKey } from '../db/fields.ts';
import type { Db } from '../db/handle.ts';
import * as queries from '../db/queries.ts';
import { inSlices } from '../platform/slices.ts';
import type { Search } from '../search/search.ts';
import { changeInSlices, editMemory } from './changes.ts';
import { eraseMemories, finishErasingBackups, type Copies } from './erase.ts';
import { getRevision, historyOf } from './revisions.ts';
import { searchRows, toRow } from './rows.ts';
import { actionOf, changeMemory, saveMemory, saveTyping } from './save.ts';

/** `catchUp` takes over what the original Inked has saved meanwhile. */
export function memoryHandlers(
  db: Db,
  search: Search,
  copies: Copies,
  catchUp: () => Promise<void>,
): Handlers<typeof memoryOperations> {
  function existing(id: number): Memory {
    const memory = queries.getMemory(db, id);
    if (!memory)
      throw new InkedError('not-found', 'That memory was erased; save its text as a new one.');
    return memory;
  }

  return {
    async 'memories.list'({ filter, offset, limit }) {
      await catchUp();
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
    'memories.history': ({ id }) => historyOf(db, id),

    'memories.create'(fields, caller) {
      const { id, change } = saveMemory(db, caller.name, fields);
      return { memory: existing(id), change };
    },

    'memories.update'({ id, expectedContent, ...fields }, caller) {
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
    },

    'memories.changeMany'({ ids, addTags = [], removeTags = [], trashed, ...fields }, caller) {
      const patch = { ...cleanFields(fields), trashed };
      const removed = cleanTags(removeTags).map(nameKey);
      const retagged = (id: number): string[] => {
        const tags = queries.getMemory(db, id)?.tags ?? [];
        return cleanTags([...tags.filter((tag) => !removed.includes(nameKey(tag))), ...addTags]);
      };
      const retag = addTags.length + removed.length > 0;
      return changeInSlices(db, caller.name, actionOf(patch), ids, (change, id) =>
        editMemory(db, change, id, retag ? { ...patch, tags: retagged(id) } : patch),
      );
    },

    'memories.revert'({ id, revision }, caller) {
      const earlier = getRevision(db, id, revision);
      if (!earlier)
        throw new InkedError('not-found', 'That version no longer exists; open the history again.');
      const change = changeMemory(db, caller.name, id, fieldsOf(earlier));
      return { change, count: change ? 1 : 0 };
    },

    async 'memories.erase'({ ids, fromBackups }) {
      const trashed: number[] = [];
      await inSlices(ids, (id) => {
        if (queries.getMemory(db, id)?.trashedAt != null) trashed.push(id);
      });
      const count = await copies.withoutReaders(() =>
        eraseMemories(db, trashed, { onlyTrashed: true, fromBackups }),
      );
      if (!fromBackups) return { count };
      // A second try finds the store done, and has only the backups left to do.
      const finished = new Set(await finishErasingBackups(db, copies));
      return { count: Math.max(count, ids.filter((id) => finished.delete(id)).length) };
    },
  };
}
