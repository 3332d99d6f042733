import type { Input } from '../../src-main/api/operations.ts';
import { call } from '../lib/host.ts';
import { attempt, offerUndo } from '../lib/toasts.svelte.ts';
import { drafts } from './drafts.svelte.ts';
import { t } from './words.ts';

export type Patch = Omit<Input<'memories.changeMany'>, 'ids'>;

function describe({ trashed, pinned }: Patch, count: number): string {
  if (trashed !== undefined) return trashed ? t.didTrash(count) : t.didRestore(count);
  if (pinned !== undefined) return pinned ? t.didPin(count) : t.didUnpin(count);
  return t.didChange(count);
}

/** Changes memories as one step, and offers to undo it. */
export async function changeMemories(ids: number[], patch: Patch): Promise<void> {
  // What was just typed goes into the trash with its memory.
  if (patch.trashed) await Promise.all([...drafts.values()].map((draft) => draft.save()));
  const changed = await attempt(call('memories.changeMany', { ids, ...patch }));
  if (changed) offerUndo(describe(patch, changed.count), changed.change);
}

/** Marks a memory as replaced by another, or with null as current again, and offers to undo it. */
export async function replaceMemory(id: number, by: number | null): Promise<void> {
  const changed = await attempt(call('memories.replace', { id, by }));
  if (changed) offerUndo(by === null ? t.didMakeCurrent(id) : t.didReplace(by, id), changed.change);
}
