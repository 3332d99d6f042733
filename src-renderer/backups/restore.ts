import { call } from '../lib/host.ts';
import { toast } from '../lib/toasts.svelte.ts';
import { t } from './words.ts';

export async function restore(path?: string): Promise<void> {
  const { memories, salvaged } = await call('backups.restore', { path });
  toast(t.restored(memories, salvaged));
}
