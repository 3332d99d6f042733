interface Turn {
  lane: object;
  urgent: boolean;
  start(): void;
}

export interface Turns {
  /** Runs `work` when its lane is free. If `signal` aborts first, it never runs. */
  take<T>(
    lane: object,
    options: { urgent?: boolean; signal?: AbortSignal },
    work: () => Promise<T>,
  ): Promise<T>;
}

/**
 * Each model has a lane, and does one run at a time. The models share the processor, so indexing
 * also stands back while another lane has urgent work.
 */
export function createTurns(): Turns {
  const waiting: Turn[] = [];
  const running = new Set<Turn>();

  function advance(): void {
    for (;;) {
      const active = [...running];
      const hurry = active.some(({ urgent }) => urgent) || waiting.some(({ urgent }) => urgent);
      const index = waiting.findIndex(
        (turn) => turn.urgent === hurry && active.every(({ lane }) => lane !== turn.lane),
      );
      if (index < 0) return;
      waiting.splice(index, 1)[0]?.start();
    }
  }

  return {
    take: (lane, { urgent = false, signal }, work) =>
      new Promise((resolve, reject) => {
        const turn: Turn = {
          lane,
          urgent,
          start() {
            if (signal?.aborted) return reject(signal.reason);
            running.add(turn);
            void work()
              .then(resolve, reject)
              .finally(() => {
                running.delete(turn);
                advance();
              });
          },
        };
        waiting.push(turn);
        advance();
      }),
  };
}

/** Settles as `work` does, or rejects as soon as `signal` aborts. */
export function untilAborted<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort, { once: true });
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}
