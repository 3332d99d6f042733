import { toast } from './toasts.svelte.ts';
import { common } from './words.ts';

/** Sends off whatever is unsaved, at once. False if an earlier try has already failed. */
type Saver = () => boolean;

const savers: Saver[] = [];

export function beforeClosing(saver: Saver): void {
  savers.push(saver);
}

/** Drafts go to the store and never to browser storage, where Erase could not reach them. */
export function saveDraftsOnClose(): void {
  let warnedAt = -Infinity;
  window.addEventListener('beforeunload', (event) => {
    const safe = savers.map((save) => save()).every(Boolean);
    if (safe || performance.now() - warnedAt < 30_000) return;
    warnedAt = performance.now();
    event.preventDefault();
    toast(common.notSaved, { failed: true });
  });
}
