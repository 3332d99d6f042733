import { Worker } from 'node:worker_threads';
import { codeOf, InkedError, messageOf } from '../api/errors.ts';
import { jobs } from './jobs.ts';
import type { JobReply, JobRequest } from './run-job.ts';

interface UtilityPort {
  on(event: 'message', listener: (event: { data: JobRequest }) => void): void;
  postMessage(reply: JobReply): void;
}

async function answer({ name, input }: JobRequest): Promise<JobReply> {
  try {
    return { result: (await jobs[name](input as never)) ?? null };
  } catch (error) {
    const plain = error instanceof InkedError;
    return { error: { plain, code: codeOf(error), message: messageOf(error) } };
  }
}

process.umask(0o077);

// The main thread may sit in SQLite for a minute, and would outlive a host that was killed.
const watch = `setInterval(() => process.ppid === ${process.ppid} || process.kill(process.pid, 'SIGKILL'), 200)`;
new Worker(watch, { eval: true }).unref();

const port = (process as { parentPort?: UtilityPort }).parentPort;
if (port) {
  port.on('message', ({ data }) => void answer(data).then((reply) => port.postMessage(reply)));
} else {
  process.on('message', (data: JobRequest) => {
    void answer(data).then((reply) => process.send?.(reply));
  });
}
