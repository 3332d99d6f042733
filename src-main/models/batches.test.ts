import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { runByLength } from './batches.ts';

test('results keep their order, and no padded batch is over the budget', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.string()),
      fc.integer({ min: 1, max: 40 }),
      async (texts, budget) => {
        const results = await runByLength(texts, budget, async (batch) => {
          const padded = batch.length * Math.max(...batch.map(({ length }) => length));
          if (batch.length > 1) expect(padded).toBeLessThanOrEqual(budget);
          return batch.map((text) => `<${text}>`);
        });
        expect(results).toEqual(texts.map((text) => `<${text}>`));
      },
    ),
  );
});
