import { call } from './host.ts';
import { shared } from './live.svelte.ts';

/** The store's totals, and its projects, tags and authors. */
export const facets = shared(['memories'], () => call('memories.facets', {}));
