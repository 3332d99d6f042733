import { InkedError } from '../api/errors.ts';
import type { Changed, Memory } from '../api/memories.ts';
import type { Seen } from '../api/review.ts';
import { beginChange, editMemory, endChange } from '../memories/changes.ts';
import { transact, type Db } from '../db/handle.ts';
import { cleanFields } from '../db/fields.ts';
import { getMemory } from '../db/queries.ts';

function unchangedMemory(db: Db, { id, content }: Seen): Memory {
  const memory = getMemory(db, id);
  if (memory?.trashedAt !== null) {
    throw new InkedError(
      'conflict',
      `Memory ${id} has been deleted, so there is nothing to merge.`,
    );
  }
  if (memory.content === content) return memory;
  throw new InkedError('conflict', `Memory ${id} was changed meanwhile; look at it again.`);
}

export function mergeMemories(
  db: Db,
  author: string,
  { keep, drop, content }: { keep: Seen; drop: Seen; content: string },
): Changed {
  if (keep.id === drop.id) {
    throw new InkedError('invalid', 'A memory cannot be merged with itself; pick two memories.');
  }
  return transact(db, () => {
    const kept = unchangedMemory(db, keep);
    const dropped = unchangedMemory(db, drop);
    const fields = cleanFields({
      // Text that stays as it is needs no check, and may be over the limit if it was taken over.
      content: content === kept.content ? undefined : content,
      // What held everywhere must not shrink to one project.
      project: dropped.project === null ? null : undefined,
      tags: [...kept.tags, ...dropped.tags],
      pinned: kept.pinned || dropped.pinned,
    });
    const change = beginChange(db, author, 'merge');
    const edited = editMemory(db, change, keep.id, fields);
    editMemory(db, change, drop.id, { trashed: true });
    return { change: endChange(db, change), count: 1 + Number(edited) };
  });
}
