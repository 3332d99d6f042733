import type { Model } from '../catalogue.ts';
import type { SelfCheck } from './protocol.ts';

// The example on Qwen3's model cards, whose scores are published.
const task = 'Given a web search query, retrieve relevant passages that answer the query';
const queries = ['What is the capital of China?', 'Explain gravity'];
const documents = [
  'The capital of China is Beijing.',
  'Gravity is a force that attracts two bodies towards each other. It gives weight to physical objects and is responsible for the movement of planets around the sun.',
];

/** Half precision moves a score by 0.02; the smallest usage error (no end token) moves it by 0.11. */
const tolerance = 0.05;

/** Scores each query against each document, query by query. */
export type ScoreAll = (task: string, queries: string[], documents: string[]) => Promise<number[]>;

/** Throws unless the model answers as it should on this device. */
export async function selfCheck(model: Model, scoreAll: ScoreAll): Promise<SelfCheck> {
  const timed = async (): Promise<SelfCheck> => {
    const start = performance.now();
    const asked = model.role === 'embedder' ? queries : queries.slice(0, 1);
    const scores = await scoreAll(task, asked, documents);
    return { scores, milliseconds: performance.now() - start };
  };
  const first = await timed();
  if (!passes(model.check, first.scores)) {
    const scores = first.scores.map((score) => score.toFixed(2)).join(', ');
    throw new Error(`it failed its self-check, with scores of ${scores}`);
  }
  // Time a second run, since on a GPU the first is mostly set-up.
  return first.milliseconds < 5000 ? timed() : first;
}

export function passes(check: Model['check'], scores: number[]): boolean {
  const [right = NaN, wrong = NaN, secondWrong = -Infinity, secondRight = Infinity] = scores;
  return (
    right - wrong >= check.margin &&
    secondRight - secondWrong >= check.margin &&
    (check.scores ?? []).every((known, i) => Math.abs(known - (scores[i] ?? NaN)) <= tolerance)
  );
}
