import { parentPort, workerData } from 'node:worker_threads';
import { failure, type InkedError, type Outcome } from '../api/errors.ts';
import type { Paths } from '../platform/paths.ts';
import { openArchive, type Archive, type State } from './archive.ts';

export interface Request {
  id: number;
  name: keyof Archive;
  args: unknown[];
}
export type WorkerMessage = { id: number; outcome: Outcome } | { state: State };

const post = (message: WorkerMessage): void => parentPort?.postMessage(message);
const archive = openArchive(workerData as Paths, (state) => post({ state }));

parentPort?.on('message', ({ id, name, args }: Request) => {
  void (archive[name] as (...args: unknown[]) => Promise<unknown>)(...args)
    .then(
      (result) => ({ result }),
      (error: InkedError) => failure(error),
    )
    .then((outcome) => post({ id, outcome }));
});
