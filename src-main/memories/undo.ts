import type { Undone } from '../api/activity.ts';
import { requireFinished } from './pending-import.ts';
import { changeInSlices, editMemory, sameValue, stateOf, type State } from './changes.ts';
import { column, sql, transact, type Db } from '../db/handle.ts';
import { nameKey } from '../db/fields.ts';
import { findRevisions, getMemory } from '../db/queries.ts';

/** Takes back added tags and returns removed ones, leaving alone what others did to the rest. */
function revertTags(before: string[], after: string[], now: string[]): string[] {
  if (sameValue(after, now)) return before;
  const lacks = (tags: string[], tag: string): boolean =>
    !tags.some((other) => nameKey(other) === nameKey(tag));
  return [
    ...now.filter((tag) => lacks(after, tag) || !lacks(before, tag)),
    ...before.filter((tag) => lacks(after, tag) && lacks(now, tag)),
  ];
}

/** What takes one revision back, or null if that would destroy somebody's later change. */
function reversal(before: State | undefined, after: State, now: State): Partial<State> | null {
  if (!before) return now.content === after.content ? { trashed: true } : null;
  const patch: Partial<State> = { tags: revertTags(before.tags, after.tags, now.tags) };
  for (const key of ['content', 'project', 'pinned', 'trashed'] as const) {
    if (before[key] === after[key] || before[key] === now[key]) continue;
    if (now[key] !== after[key]) return null;
    Object.assign(patch, { [key]: before[key] });
  }
  return patch;
}

interface Step {
  id: number;
  memoryId: number;
  imported: number;
}

function* revisionsOf(db: Db, changes: number[]): Generator<Step> {
  for (const change of changes) {
    let page: Step[] = [];
    do {
      page = sql<Step>(
        db,
        `SELECT id, memory_id AS memoryId, imported FROM revisions WHERE change_id = ? AND id < ?
         ORDER BY id DESC LIMIT 500`,
      ).all(change, page.at(-1)?.id ?? Number.MAX_SAFE_INTEGER);
      yield* page;
    } while (page.length);
  }
}

/** Gives the changes whose mark it turned. What an undo among them had reversed turns too. */
function markUndone(db: Db, changes: number[], undone: boolean): number[] {
  return changes.filter((id) => {
    const turned = sql<{ results: string | null }>(
      db,
      `UPDATE activity SET undone = :undone WHERE id = :id AND undone != :undone
         AND action != 'read' RETURNING results`,
    ).get({ id, undone: Number(undone) });
    if (turned?.results) markUndone(db, JSON.parse(turned.results) as number[], !undone);
    return turned;
  });
}

/** Undoes changes, given newest first, as one new change that can itself be undone. */
export async function undoChanges(db: Db, author: string, changes: number[]): Promise<Undone> {
  requireFinished(db, changes);
  const changed = new Set<number>();
  const kept = new Set<number>();
  const { change } = await changeInSlices(
    db,
    author,
    'undo',
    revisionsOf(db, changes),
    (change, { id, memoryId, imported }) => {
      const [after, before] = findRevisions(
        db,
        'memory_id = ? AND id <= ? AND +change_id IS NOT NULL ORDER BY id DESC LIMIT 2',
        memoryId,
        id,
      );
      const memory = getMemory(db, memoryId);
      if (!after || !memory) return false;
      const patch = reversal(before, after, stateOf(memory));
      const opposite = { ...change, imported: -imported };
      if (!patch) kept.add(memoryId);
      else if (editMemory(db, opposite, memoryId, patch)) changed.add(memoryId);
      return changed.has(memoryId);
    },
  );
  if (change !== null) {
    transact(db, () => {
      const reversed = JSON.stringify(markUndone(db, changes, true));
      sql(db, 'UPDATE activity SET results = ? WHERE id = ?').run(reversed, change);
    });
  }
  return { change, count: changed.size, kept: kept.size };
}

/** A client's changes that the activity log still holds, newest first. */
export function changesSince(db: Db, client: string, since: number): number[] {
  return column(
    db,
    `SELECT id FROM activity WHERE client = ? AND at >= ? AND action != 'read' ORDER BY id DESC`,
    client,
    since,
  );
}

/** To pass on the deletion of such a memory would delete it on the computer that it came from. */
export function isLeftByUndoneImport(db: Db, id: number): boolean {
  const [last, ...earlier] = sql<{ trashed: number; imported: number }>(
    db,
    `SELECT trashed, imported FROM revisions WHERE memory_id = ? AND +change_id IS NOT NULL
     ORDER BY id DESC`,
  ).all(id);
  const wasDeletedHere = earlier.some(({ trashed, imported }) => trashed && !imported);
  return !!last?.trashed && last.imported < 0 && !wasDeletedHere;
}
