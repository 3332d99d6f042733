import type { Settings } from '../../src-main/api/settings.ts';
import { call } from './host.ts';
import { shared } from './live.svelte.ts';
import { attempt } from './toasts.svelte.ts';
import { common } from './words.ts';

export const status = shared(['status', 'models', 'settings', 'backups'], () =>
  call('host.status', {}),
);
export const settings = shared(['settings'], () => call('settings.get', {}));
export const clients = shared(['clients'], () => call('clients.list', {}));

export async function changeSettings(change: Partial<Settings>): Promise<void> {
  await attempt(call('settings.set', change));
}

/** An author as people know it: "Claude Desktop" for `claude-ai`. */
export function authorName(author: string): string {
  if (author === 'app') return common.you;
  if (author === 'cli') return common.commandLine;
  if (author === 'sync') return common.sync;
  if (author === 'import') return common.import;
  return clients.value?.clients.find((client) => client.authors.includes(author))?.name ?? author;
}
