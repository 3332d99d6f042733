import type { SearchStatus } from '../../src-main/api/models.ts';
import { t } from './words.ts';

const tones = { text: '', downloading: 'accent', loading: 'accent', ready: 'good', failed: 'bad' };

export function searchState({ state, pending }: SearchStatus): { name: string; tone: string } {
  if (state === 'ready' && pending > 0) return { name: t.indexing(pending), tone: 'accent' };
  return { name: t[state], tone: tones[state] };
}
