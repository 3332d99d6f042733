import type { Undone } from '../api/activity.ts';
import { sameValue, stateNames, stateOf, type State } from '../db/codec.ts';
import { nameKey } from '../db/fields.ts';
import { announce, column, sql, transact, type Db } from '../db/handle.ts';
import { getMemory } from '../db/queries.ts';
import { changeInSlices, editMemory } from './changes.ts';
import { requireFinished } from './pending-import.ts';
import { stepBefore, stepsOfChange, textDateOf, undoRole, type Step } from './revisions.ts';
import { trackUndo } from './undo-progress.ts';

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
  for (const key of stateNames) {
    if (key === 'tags' || before[key] === after[key] || before[key] === now[key]) continue;
    if (now[key] !== after[key]) return null;
    Object.assign(patch, { [key]: before[key] });
  }
  return patch;
}

function* stepsOfChanges(db: Db, changes: number[]): Generator<Step> {
  for (const change of changes) yield* stepsOfChange(db, change);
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
  const progress = trackUndo(db, changes);
  const { change } = await changeInSlices(
    db,
    { author, action: 'undo' },
    stepsOfChanges(db, changes),
    (change, after) => {
      progress.advance();
      const { id, memoryId, source } = after;
      const memory = getMemory(db, memoryId);
      if (!memory) return false;
      const before = stepBefore(db, memoryId, id);
      const patch = reversal(before, after, stateOf(memory));
      const changedAt = before && textDateOf(db, before);
      const opposite = { ...change, role: undoRole[source?.role ?? 'own'] };
      if (!patch) kept.add(memoryId);
      else if (editMemory(db, opposite, memoryId, { ...patch, changedAt })) changed.add(memoryId);
      return changed.has(memoryId);
    },
  ).finally(progress.end);
  if (change !== null) {
    transact(db, () => {
      const reversed = JSON.stringify(markUndone(db, changes, true));
      sql(db, 'UPDATE activity SET results = ? WHERE id = ?').run(reversed, change);
      announce(db, 'memories', 'activity');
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
