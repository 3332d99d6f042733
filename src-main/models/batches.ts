/**
 * Splits items, in order, into runs that cost at most `budget`. A run is padded to its longest
 * item, so it costs that length times its count. An item over the budget runs alone.
 */
export function batches<T>(items: T[], lengthOf: (item: T) => number, budget: number): T[][] {
  const runs: T[][] = [];
  let longest = 0;
  for (const item of items) {
    const length = Math.max(1, lengthOf(item));
    const run = runs.at(-1);
    longest = Math.max(longest, length);
    if (run && longest * (run.length + 1) <= budget) run.push(item);
    else {
      runs.push([item]);
      longest = length;
    }
  }
  return runs;
}

/** Runs items of like length together, to spare padding, and gives the results in their order. */
export async function runByLength<T extends { length: number }, Result>(
  items: T[],
  budget: number,
  run: (batch: T[]) => Promise<Result[]>,
): Promise<Result[]> {
  const sorted = [...items.entries()].sort(([, a], [, b]) => a.length - b.length);
  const results = new Array<Result>(items.length);
  await Promise.all(
    batches(sorted, ([, item]) => item.length, budget).map(async (batch) => {
      const outputs = await run(batch.map(([, item]) => item));
      batch.forEach(([position], index) => (results[position] = outputs[index] as Result));
    }),
  );
  return results;
}
