// Analysing a text for search takes as long as writing it, so other threads do that meanwhile.
import { on } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { programFile } from '../platform/program.ts';
import { linesOfFile } from './lines.ts';

/** A line of the staging file, the byte after it, and its `Analysis` as JSON if that is made. */
export interface Line {
  text: string;
  end: number;
  analysis?: string;
}

const pageCharacters = 200_000;
/** How many pages a thread may be ahead of the writer. */
const pagesAhead = 3;
/** Fewer lines are done before a thread has started. */
const fewestLines = 3000;

function* pagesOf(lines: Iterable<Line>): Generator<Line[]> {
  let page: Line[] = [];
  let size = 0;
  for (const line of lines) {
    page.push(line);
    if ((size += line.text.length) < pageCharacters) continue;
    yield page;
    [page, size] = [[], 0];
  }
  if (page.length) yield page;
}

/** The `count` lines of a staging file from byte `offset` on, a page at a time and in order. */
export async function* analysedPages(
  path: string,
  offset: number,
  count: number,
): AsyncGenerator<Line[]> {
  const pages = pagesOf(linesOfFile(path, offset));
  if (count < fewestLines || availableParallelism() < 2) return yield* pages;
  const threads = Array.from({ length: availableParallelism() > 2 ? 2 : 1 }, () => {
    const resourceLimits = { maxYoungGenerationSizeMb: 16 };
    const worker = new Worker(programFile('analysis-worker.cjs'), { resourceLimits });
    return { worker, answers: on(worker, 'message') };
  });
  const asked: { page: Line[]; answers: AsyncIterator<unknown[]> }[] = [];
  async function* answered(downTo: number): AsyncGenerator<Line[]> {
    for (const { page, answers } of asked.splice(0, asked.length - downTo)) {
      const [analyses] = (await answers.next()).value as [string[]];
      yield page.map((line, at) => ({ ...line, analysis: analyses[at] }));
    }
  }
  try {
    let turn = 0;
    for (const page of pages) {
      const { worker, answers } = threads[turn++ % threads.length] as (typeof threads)[number];
      worker.postMessage(page.map(({ text }) => text));
      asked.push({ page, answers });
      yield* answered(pagesAhead * threads.length);
    }
    yield* answered(0);
  } finally {
    await Promise.all(threads.map(({ worker }) => worker.terminate()));
  }
}
