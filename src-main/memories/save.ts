import type { Action } from '../api/activity.ts';
import type { Fields, Memory } from '../api/memories.ts';
import type { State } from '../db/codec.ts';
import {
  addMemory,
  beginChange,
  changeAtOnce,
  editMemory,
  endChange,
  type Change,
} from './changes.ts';
import { writeWaitingReads } from './recalls.ts';
import { scalar, transact, type Db } from '../db/handle.ts';
import { newFields } from '../db/fields.ts';
import { findSameText } from '../db/queries.ts';

/** The current memory with this text in this project. A former fact can be true again. */
export function alreadySaved(db: Db, { content, project }: Fields): Memory | undefined {
  return findSameText(db, content, { project, former: false })[0];
}

/** Saves a new memory. The same text in the same project gives the existing one, and no change. */
export function saveMemory(
  db: Db,
  author: string,
  given: Partial<Fields> & { content: string },
): { id: number; change: number | null } {
  const fields = newFields(given);
  return transact(db, () => {
    const existing = alreadySaved(db, fields);
    if (existing) return { id: existing.id, change: null };
    const change = beginChange(db, author, 'save');
    return { id: addMemory(db, change, fields), change: change.id };
  });
}

export function actionOf(patch: Pick<Partial<State>, 'trashed'>): Action {
  if (patch.trashed === undefined) return 'edit';
  return patch.trashed ? 'trash' : 'restore';
}

/** Changes one memory, and gives the change's id, or null if it already was that way. */
export function changeMemory(
  db: Db,
  author: string,
  id: number,
  patch: Partial<State> & { changedAt?: number },
): number | null {
  return changeAtOnce(db, author, actionOf(patch), (change) => editMemory(db, change, id, patch));
}

const typingMs = 5 * 60_000;

/** Autosave keeps each version, but one spell of typing is one entry in the activity log. */
export function saveTyping(db: Db, author: string, id: number, content: string): number | null {
  return transact(db, () => {
    writeWaitingReads(db);
    const at = Date.now();
    const latest = scalar(
      db,
      `SELECT id FROM activity AS a WHERE id = (SELECT max(id) FROM activity)
         AND client = ? AND action = 'edit' AND at > ? AND NOT undone
         AND EXISTS (SELECT 1 FROM revisions WHERE change_id = a.id)
         AND NOT EXISTS (SELECT 1 FROM revisions WHERE change_id = a.id AND memory_id != ?)`,
      author,
      at - typingMs,
      id,
    );
    if (!latest) return changeMemory(db, author, id, { content });
    const change: Change = { id: latest, role: 'own', author, at };
    return editMemory(db, change, id, { content }) ? endChange(db, change) : null;
  });
}
