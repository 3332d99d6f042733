interface Task {
  lane: object;
  urgent: boolean;
  start(): void;
}

export interface Scheduler {
  /** Runs `work` when its lane is free. If `signal` aborts first, it never runs. */
  run<T>(
    lane: object,
    options: { urgent?: boolean; signal?: AbortSignal },
    work: () => Promise<T>,
  ): Promise<T>;
}

/**
 * Each model has a lane, and does one run at a time. The models share the processor, so indexing
 * also waits while another lane has urgent work.
 */
export function createScheduler(): Scheduler {
  const waiting: Task[] = [];
  const running = new Set<Task>();

  function advance(): void {
    for (;;) {
      const active = [...running];
      const anyUrgent = active.some(({ urgent }) => urgent) || waiting.some(({ urgent }) => urgent);
      const index = waiting.findIndex(
        (task) => task.urgent === anyUrgent && active.every(({ lane }) => lane !== task.lane),
      );
      if (index < 0) return;
      waiting.splice(index, 1)[0]?.start();
    }
  }

  return {
    run: (lane, { urgent = false, signal }, work) =>
      new Promise((resolve, reject) => {
        const task: Task = {
          lane,
          urgent,
          start() {
            if (signal?.aborted) return reject(signal.reason);
            running.add(task);
            void work()
              .then(resolve, reject)
              .finally(() => {
                running.delete(task);
                advance();
              });
          },
        };
        waiting.push(task);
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
