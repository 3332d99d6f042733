import type { Input } from '../../src-main/api/operations.ts';
import { call } from '../lib/host.ts';
import { attempt } from '../lib/toasts.svelte.ts';

export type Source = Input<'transfer.import'>['source'];

/** Several dropped files are previewed one after another. */
let waiting = $state.raw<Source[]>([]);

export const currentSource = (): Source | undefined => waiting[0];

export function startImport(...sources: Source[]): void {
  waiting = [...waiting, ...sources];
}

export function endImport(): void {
  waiting = waiting.slice(1);
}

export async function chooseImport(kind: 'file' | 'folder'): Promise<void> {
  const path = await attempt(call('desktop.chooseOpen', { kind }));
  if (path) startImport({ path });
}
