export interface InFlight {
  /** Counts the work until it settles. */
  track<T>(work: Promise<T>): Promise<T>;
  size(): number;
  /** Resolves once nothing is in flight. */
  drained(): Promise<void>;
}

export function createInFlight(): InFlight {
  const running = new Set<Promise<unknown>>();
  return {
    track(work) {
      const tracked = work.finally(() => running.delete(tracked));
      running.add(tracked);
      return tracked;
    },
    size: () => running.size,
    async drained() {
      while (running.size) await Promise.allSettled(running);
    },
  };
}
