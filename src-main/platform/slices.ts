import { setImmediate } from 'node:timers/promises';

/** SQLite is synchronous, so a long job must leave gaps in which a `read` is answered. */
const sliceMs = 15;

/**
 * Visits every item, letting other work run between slices. `around` wraps each slice, for
 * instance in a transaction.
 */
export async function inSlices<T>(
  items: Iterable<T>,
  visit: (item: T) => void,
  around: (slice: () => void) => void = (slice) => slice(),
): Promise<void> {
  const iterator = items[Symbol.iterator]();
  let done = false;
  const slice = (): void => {
    const end = performance.now() + sliceMs;
    do {
      const next = iterator.next();
      if (next.done) done = true;
      else visit(next.value);
    } while (!done && performance.now() < end);
  };
  for (around(slice); !done; around(slice)) await setImmediate();
}
