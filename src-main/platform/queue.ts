export interface Queue {
  /** Runs `work` once all that was added before it has ended. */
  add<T>(work: () => T | Promise<T>): Promise<T>;
  busy(): boolean;
  drained(): Promise<void>;
}

export function createQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  let waiting = 0;
  return {
    add(work) {
      waiting++;
      const result = last.then(work).finally(() => waiting--);
      last = result.catch(() => undefined);
      return result;
    },
    busy: () => waiting > 0,
    async drained() {
      while (waiting) await last;
    },
  };
}
