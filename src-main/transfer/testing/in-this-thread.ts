// In place of read/in-worker.ts, for tests that import hundreds of small files.
import { stage } from '../read/stage.ts';

export const stageInWorker = (job, input) => stage(input);
