export interface Scores {
  recall5: number;
  recall10: number;
  /** One over the place of the first relevant memory, or zero if none is in the first ten. */
  mrr: number;
}

export interface Spread {
  median: number;
  p95: number;
}

export const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** By nearest rank, so it is always a value that was measured. */
export function percentile(values: number[], share: number): number {
  const value = values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
  if (value === undefined) throw new Error('Nothing was measured.');
  return value;
}

export const spread = (values: number[]): Spread => ({
  median: percentile(values, 0.5),
  p95: percentile(values, 0.95),
});

export function score(found: string[], relevant: string[]): Scores {
  const places = relevant.map((key) => found.indexOf(key) + 1 || Infinity);
  const recall = (depth: number): number => mean(places.map((place) => Number(place <= depth)));
  const first = Math.min(...places);
  return { recall5: recall(5), recall10: recall(10), mrr: first <= 10 ? 1 / first : 0 };
}

export const meanScores = (scores: Scores[]): Scores => ({
  recall5: mean(scores.map(({ recall5 }) => recall5)),
  recall10: mean(scores.map(({ recall10 }) => recall10)),
  mrr: mean(scores.map(({ mrr }) => mrr)),
});

/** At most `count` items at even steps, so that a sample needs no seed and favours no stretch. */
export function evenly<T>(items: T[], count: number): T[] {
  if (items.length <= count) return items;
  return Array.from(
    { length: count },
    (_, at) => items[Math.floor((at * items.length) / count)] as T,
  );
}

/** Milliseconds. */
export async function timed(work: () => unknown): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}
