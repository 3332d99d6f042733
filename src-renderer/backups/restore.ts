import { call } from '../lib/host.ts';
import { forgetUndoable, toast } from '../lib/toasts.svelte.ts';
import { t } from './words.ts';

export async function restore(path?: string): Promise<void> {
  const { memories, salvaged } = await call('backups.restore', { path });
  forgetUndoable();
  toast(t.restored(memories, salvaged));
}
