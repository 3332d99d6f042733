import { InkedError } from '../api/errors.ts';
import type { Environment } from '../platform/environment.ts';
import { programFile } from '../platform/program.ts';
import { createQueue } from '../platform/queue.ts';
import { forkNode } from '../platform/subprocess.ts';
import { SyncError } from './problem.ts';
import type { Jobs, Store, ToHost, ToProcess } from './protocol.ts';

export type RunJob = <Name extends keyof Jobs>(
  job: Name,
  input: Parameters<Jobs[Name]>[0],
  options: { signal: AbortSignal; store?: Store },
) => Promise<Awaited<ReturnType<Jobs[Name]>>>;

export const interrupted = (): InkedError =>
  new InkedError('unavailable', 'Sync was interrupted, and nothing was lost; it will try again.');

/** A job ends once its process has gone, and the store has done all that the process asked. */
export function jobRunner(env: Environment): RunJob {
  return (job, input, { signal, store }) =>
    new Promise((resolve, reject) => {
      if (signal.aborted) return reject(interrupted());
      const child = (env.forkUtility ?? forkNode)(programFile('sync-process.cjs'), process.env);
      child.stderr?.resume();
      const requests = createQueue();
      let end: (() => void) | undefined;
      const stop = (how = () => reject(interrupted())): void => {
        end ??= how;
        child.kill();
      };
      const abort = (): void => stop();
      signal.addEventListener('abort', abort);

      async function answer({ id, asks, input }: Extract<ToHost, { id: number }>): Promise<void> {
        if (end) return;
        const result = await store?.[asks](input as never);
        child.send({ answers: id, result } satisfies ToProcess);
      }

      child.onMessage((data) => {
        const message = data as ToHost;
        if ('asks' in message) {
          requests.add(() => answer(message)).catch((error: Error) => stop(() => reject(error)));
        } else if ('result' in message) stop(() => resolve(message.result as never));
        else if ('crash' in message) {
          env.log(`The sync process failed: ${message.crash}`);
          stop();
        } else {
          const { kind = 'failed', message: text, code } = message.fault;
          stop(() => reject(new SyncError(kind, text, code)));
        }
      });
      child.onExit(() => {
        signal.removeEventListener('abort', abort);
        end ??= () => reject(interrupted());
        void requests.drained().then(end);
      });
      child.send({ job, input } satisfies ToProcess);
    });
}
