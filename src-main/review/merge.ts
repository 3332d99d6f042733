import { InkedError } from '../api/errors.ts';
import type { Changed, Memory } from '../api/memories.ts';
import { beginChange, editMemory, endChange } from '../memories/changes.ts';
import { transact, type Db } from '../memories/db.ts';
import { cleanFields } from '../memories/fields.ts';
import { getMemory } from '../memories/queries.ts';

function liveMemory(db: Db, id: number): Memory {
  const memory = getMemory(db, id);
  if (memory?.trashedAt === null) return memory;
  throw new InkedError('conflict', `Memory ${id} has been deleted, so there is nothing to merge.`);
}

export function mergeMemories(
  db: Db,
  author: string,
  { keep, drop, content }: { keep: number; drop: number; content: string },
): Changed {
  if (keep === drop) {
    throw new InkedError('invalid', 'A memory cannot be merged with itself; pick two memories.');
  }
  return transact(db, () => {
    const kept = liveMemory(db, keep);
    const dropped = liveMemory(db, drop);
    const fields = cleanFields({
      // Text that stays as it is needs no check, and may be over the limit if it was taken over.
      content: content === kept.content ? undefined : content,
      tags: [...kept.tags, ...dropped.tags],
      pinned: kept.pinned || dropped.pinned,
    });
    const change = beginChange(db, author, 'merge');
    const edited = editMemory(db, change, keep, fields);
    editMemory(db, change, drop, { trashed: true });
    return { change: endChange(db, change), count: 1 + Number(edited) };
  });
}
