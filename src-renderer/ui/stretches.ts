import { diffWordsWithSpace } from 'diff';

/** A run of unchanged text, and the change that follows it. */
export interface Stretch {
  same: string;
  removed: string;
  added: string;
}

const CONTEXT = 200;

const shorten = (text: string): string =>
  text.length > 3 * CONTEXT
    ? `${text.slice(0, CONTEXT)} […] ${text.slice(-CONTEXT)}`.toWellFormed()
    : text;

/** Null when the texts are too long and too different to compare without a stall. */
export function stretchesOf(before: string, after: string): Stretch[] | null {
  const parts = diffWordsWithSpace(before, after, { timeout: 250 });
  if (!parts) return null;
  let last: Stretch = { same: '', removed: '', added: '' };
  const stretches = [last];
  parts.forEach(({ value, added, removed }, index) => {
    if (added) last.added += value;
    else if (removed) last.removed += value;
    else if (value === ' ' && last.removed && last.added && index < parts.length - 1) {
      // A reworded phrase reads better whole than word by word around its spaces.
      last.removed += value;
      last.added += value;
    } else stretches.push((last = { same: shorten(value), removed: '', added: '' }));
  });
  return stretches;
}
