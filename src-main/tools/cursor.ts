import { hash } from 'node:crypto';
import { refuse } from './arguments.ts';

/** Ties a place to the read that it came from, so that it cannot skip another read's results. */
function seal(read: unknown, place: number[]): string {
  return hash('sha1', JSON.stringify([read, place])).slice(0, 6);
}

/** A cursor holds all that it needs, so it outlives the host that made it. */
export function makeCursor(read: unknown, place: number[]): string {
  return [...place.map((number) => number.toString(36)), seal(read, place)].join('.');
}

export function openCursor(read: unknown, cursor: string): number[] {
  const parts = cursor.replace(/^"(.*)"$/, '$1').split('.');
  const place = parts.slice(0, -1).map((part) => Number.parseInt(part, 36));
  if (parts.at(-1) !== seal(read, place) || !place.length || !place.every(Number.isSafeInteger)) {
    refuse(
      'That "cursor" does not belong to this read; repeat the same search and filters with it, or leave it out.',
    );
  }
  return place;
}
