import { constants, setPriority } from 'node:os';
import { InkedError, type ErrorCode } from '../api/errors.ts';
import type { Environment } from '../platform/environment.ts';
import { programFile } from '../platform/program.ts';
import { forkNode } from '../platform/subprocess.ts';
import type { Jobs } from './jobs.ts';

export interface JobRequest {
  name: keyof Jobs;
  input: unknown;
}
export type JobReply =
  { result: unknown } | { error: { plain: boolean; code: string; message: string } };

export type RunJob = <Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
) => Promise<Awaited<ReturnType<Jobs[Name]>>>;

/** Somebody is usually waiting for a short job. A long one should give way to their other work. */
const shortJobMs = 2000;

function lowerPriority(pid: number | undefined): void {
  try {
    if (pid) setPriority(pid, constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // It has just ended, or already runs lower than that.
  }
}

export const interrupted = (): InkedError =>
  new InkedError('unavailable', 'The work on the store was interrupted; try again.');

/**
 * SQLite cannot check a file in slices, so each job gets a process of its own: it holds up no
 * read, can be stopped at once, and takes its memory with it. A job ends with its process, when
 * it has no file open any more.
 */
export function jobRunner(env: Environment, signal: AbortSignal): RunJob {
  return (name, input) =>
    new Promise((resolve, reject) => {
      if (signal.aborted) return reject(interrupted());
      const child = (env.forkUtility ?? forkNode)(programFile('store-job.cjs'), process.env);
      child.stderr?.resume();
      const stop = (): void => child.kill();
      const timer = setTimeout(() => lowerPriority(child.pid()), shortJobMs);
      let reply: JobReply | undefined;
      signal.addEventListener('abort', stop);
      child.onMessage((message) => {
        reply = message as JobReply;
        stop();
      });
      child.onExit(() => {
        clearTimeout(timer);
        signal.removeEventListener('abort', stop);
        if (!reply) return reject(interrupted());
        if ('result' in reply) return resolve(reply.result as never);
        const { plain, code, message } = reply.error;
        if (plain) reject(new InkedError(code as ErrorCode, message));
        else reject(Object.assign(new Error(message), { code }));
      });
      child.send({ name, input } satisfies JobRequest);
    });
}
