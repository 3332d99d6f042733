import { InkedError } from '../api/errors.ts';
import type { Memory } from '../api/memories.ts';
import type { Db } from '../db/handle.ts';
import { laterVersions } from '../db/timeline.ts';
import { editMemory, type Change } from './changes.ts';

/**
 * Makes `old` former, with `next` as its successor. The successor takes over the old one's place in
 * the briefing: its pin, unless `keepsPin` is false, and its kind, if it has none.
 */
export function replaceMemory(
  db: Db,
  change: Change,
  old: Memory,
  next: Memory,
  keepsPin = true,
): void {
  if (old.id === next.id) {
    throw new InkedError(
      'invalid',
      'A memory cannot replace itself; to correct its text, update it, or save the new fact as a new memory that replaces it.',
    );
  }
  const leadsTo = (from: Memory, to: Memory): boolean =>
    laterVersions(db, from).some(({ id }) => id === to.id);
  // An earlier fact has become true again.
  const isBack = leadsTo(next, old);
  if (!isBack && leadsTo(old, next)) return;
  editMemory(db, change, next.id, {
    replacedBy: isBack ? null : undefined,
    pinned: next.pinned || (old.pinned && keepsPin),
    kind: next.kind ?? (old.kind === 'event' ? null : old.kind),
  });
  editMemory(db, change, old.id, { replacedBy: next.uid, pinned: false });
}
