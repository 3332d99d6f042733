// Answers each list of staged lines with the analyses of their memories, as JSON.
import { parentPort } from 'node:worker_threads';
import { analyse } from '../search/batch.ts';
import type { Staged } from './incoming.ts';

parentPort?.on('message', (lines: string[]) => {
  const all = lines.map((line) => JSON.parse(line) as Staged);
  parentPort?.postMessage(
    all.map((staged) => JSON.stringify('memory' in staged ? analyse(staged.memory) : null)),
  );
});
