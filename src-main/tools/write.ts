import { InkedError } from '../api/errors.ts';
import { limits } from '../api/limits.ts';
import type { Memory } from '../api/memories.ts';
import type { Db } from '../db/handle.ts';
import { cleanFields, nameKey } from '../db/fields.ts';
import { getMemories, getMemory, passesFilter } from '../db/queries.ts';
import type { Receipt } from '../memories/receipts.ts';
import { changeMemory, saveMemory } from '../memories/save.ts';
import type { Search } from '../search/search.ts';
import { refuse, type WriteArguments } from './arguments.ts';
import { describedMemory } from './described.ts';
import { briefEntry } from './entries.ts';
import { filterWithin, liveMemory, maySee, visibleMemory, type Scope } from './scope.ts';

/** The keys are stored in receipts, so they keep their names. */
const sentences = {
  saved: (id: number) => `Saved as ID: ${id}`,
  exists: (id: number) => `Already saved as ID: ${id}`,
  updated: (id: number) => `Updated ID: ${id}`,
  unchanged: (id: number) => `Nothing to change in ID: ${id}`,
  trashed: (id: number) =>
    `Deleted ID: ${id} (it stays in the trash for ${limits.trashDays} days; RESTORE brings it back)`,
  'in-trash': (id: number) => `Already deleted ID: ${id} (it is in the trash)`,
  restored: (id: number) => `Restored ID: ${id}`,
  'not-in-trash': (id: number) => `Nothing to restore: ID: ${id} is not in the trash`,
};
type Outcome = keyof typeof sentences;

export function applyWrite(
  db: Db,
  author: string,
  scope: Scope,
  args: WriteArguments,
): Receipt<Outcome> {
  const { sTool, content } = args;
  if ((sTool === 'NEW' || sTool === 'UPDATE') && !maySee(scope, args.project ?? null)) {
    throw new InkedError(
      'forbidden',
      'This client may not use that project; the user can allow it under Connect in the Inked app.',
    );
  }
  const requiredId = (): number =>
    args.id ?? refuse(`${sTool} needs the "id" of the memory, which replies show after "ID:".`);

  switch (sTool) {
    case 'NEW': {
      if (content === undefined) refuse('NEW needs the text to remember as "content".');
      const { id, change } = saveMemory(db, author, { ...args, content });
      return { id, outcome: change ? 'saved' : 'exists' };
    }
    case 'UPDATE': {
      const { id } = liveMemory(db, scope, requiredId());
      const patch = cleanFields(args);
      if (!Object.keys(patch).length)
        refuse('UPDATE needs a new "content", "project", "tags" or "pinned".');
      return { id, outcome: changeMemory(db, author, id, patch) ? 'updated' : 'unchanged' };
    }
    case 'DELETE': {
      const { id } = args.id ? visibleMemory(db, scope, args.id) : describedMemory(db, scope, args);
      return {
        id,
        outcome: changeMemory(db, author, id, { trashed: true }) ? 'trashed' : 'in-trash',
      };
    }
    case 'RESTORE': {
      const { id } = visibleMemory(db, scope, requiredId());
      return {
        id,
        outcome: changeMemory(db, author, id, { trashed: false }) ? 'restored' : 'not-in-trash',
      };
    }
  }
}

function lacksWhatWasAsked(memory: Memory, { tags = [], pinned }: WriteArguments): boolean {
  const has = memory.tags.map(nameKey);
  return (
    (pinned ?? memory.pinned) !== memory.pinned || tags.some((tag) => !has.includes(nameKey(tag)))
  );
}

export async function writeReply(
  db: Db,
  search: Search,
  scope: Scope,
  args: WriteArguments,
  { outcome, id }: Receipt<Outcome>,
): Promise<string> {
  const sentence = sentences[outcome](id);
  const memory = getMemory(db, id);
  if (!memory || !maySee(scope, memory.project)) return sentence;

  if (outcome === 'trashed' || outcome === 'restored') return `${sentence}\n${briefEntry(memory)}`;
  if (outcome === 'exists' && lacksWhatWasAsked(memory, args)) {
    return `${sentence}\nIts tags and pin were left as they are; use UPDATE to change them.`;
  }
  if (outcome !== 'saved') return sentence;

  const filter = filterWithin(scope, memory.project);
  // The memory is on disk, and no trouble with a hint may make its save look failed.
  const ids = await search.similar(id, memory.content, filter).catch(() => []);
  const similar = getMemories(
    db,
    ids.filter((other) => passesFilter(db, other, filter)),
  );
  if (!similar.length) return sentence;
  const hint = 'Similar memories; if one is now out of date, UPDATE or DELETE it:';
  return [sentence, hint, ...similar.map(briefEntry)].join('\n');
}
