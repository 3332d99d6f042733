import type { HostEvent } from '../../src-main/api/operations.ts';
import { onEvent } from './host.ts';

export interface Live<T> {
  /** The last answer. It stays while the next one loads, so that nothing flashes. */
  readonly value: T | undefined;
  readonly error: unknown;
  reload(): void;
}

/** Keeps an answer fresh: asks again after one of `events`, and when what `load` reads has changed. */
export function live<T>(events: HostEvent[], load: () => Promise<T>): Live<T> {
  let value = $state.raw<T>();
  let error = $state.raw<unknown>(null);
  let round = $state(0);
  let busy = false;
  let stale = false;

  function reload(): void {
    if (busy) stale = true;
    else round++;
  }

  $effect(() => onEvent((event) => events.includes(event as HostEvent) && reload()));

  $effect(() => {
    void round;
    const started = performance.now();
    let current = true;
    let rest: ReturnType<typeof setTimeout>;
    [busy, stale] = [true, false];

    function settle(answer: T | undefined, failure: unknown): void {
      if (!current) return;
      [value, error] = [answer, failure];
      // Resting in proportion to the cost keeps a burst of writes from filling the host with our reads.
      const pause = Math.min(1000, 30 + 3 * (performance.now() - started));
      rest = setTimeout(() => {
        busy = false;
        if (stale) round++;
      }, pause);
    }

    load().then(
      (answer) => settle(answer, null),
      (failure) => settle(value, failure),
    );
    return () => {
      current = false;
      clearTimeout(rest);
    };
  });

  return {
    get value() {
      return value;
    },
    get error() {
      return error;
    },
    reload,
  };
}

/** The same, for an answer that several views share for as long as the window is open. */
export function shared<T>(events: HostEvent[], load: () => Promise<T>): Live<T> {
  let result!: Live<T>;
  $effect.root(() => {
    result = live(events, load);
  });
  return result;
}
