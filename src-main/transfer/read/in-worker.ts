import { Worker } from 'node:worker_threads';
import { codeOf, InkedError, unwrap, type Outcome } from '../../api/errors.ts';
import { programFile } from '../../platform/program.ts';
import type { Job } from '../job.ts';
import type { StageRequest, Staging } from './stage.ts';
import type { WorkerMessage } from './worker.ts';

/** In a thread of its own, no parser can hold up a read, and its memory goes back when it ends. */
export async function stageInWorker(job: Job, request: StageRequest): Promise<Staging> {
  job.cancelled.throwIfAborted();
  const worker = new Worker(programFile('import-worker.cjs'), {
    workerData: request,
    resourceLimits: { maxOldGenerationSizeMb: 3072, maxYoungGenerationSizeMb: 16 },
  });
  const { promise, resolve, reject } = Promise.withResolvers<Outcome<Staging>>();
  const stop = (): void => reject(job.cancelled.reason);
  job.cancelled.addEventListener('abort', stop);
  worker.on('error', reject).on('message', (message: WorkerMessage) => {
    if (typeof message === 'number') job.progress('reading', message, null);
    else resolve(message);
  });
  try {
    return unwrap(await promise);
  } catch (error) {
    if (codeOf(error) !== 'ERR_WORKER_OUT_OF_MEMORY' && !(error instanceof RangeError)) throw error;
    throw new InkedError(
      'too-large',
      `${request.name} is too large or too deeply nested to read; split it into smaller files.`,
    );
  } finally {
    job.cancelled.removeEventListener('abort', stop);
    await worker.terminate();
  }
}
