import { parentPort, workerData } from 'node:worker_threads';
import { InkedError, type Outcome } from '../../api/errors.ts';
import { stage, type StageRequest, type Staging } from './stage.ts';

/** A number is how many memories have been read so far. */
export type WorkerMessage = number | Outcome<Staging>;

const post = (message: WorkerMessage): void => parentPort?.postMessage(message);

stage(workerData as StageRequest, post).then(
  (result) => post({ result }),
  (error: unknown) => {
    if (!(error instanceof InkedError)) throw error;
    post({ error: { code: error.code, message: error.message } });
  },
);
