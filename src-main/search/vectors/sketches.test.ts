import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSketches } from './sketches.ts';

const vector = fc.int8Array({ minLength: 16, maxLength: 16 });

test('ranks by the dot product with each passage rounded to four levels', async () => {
  await fc.assert(
    fc.property(fc.array(vector, { minLength: 1, maxLength: 40 }), vector, (passages, query) => {
      function estimate(position) {
        const values = [...passages[position]];
        const step = Math.sqrt(values.reduce((sum, value) => sum + value ** 2, 0) / values.length);
        const level = (value) => [-step, 0, step].filter((edge) => value > edge).length;
        return values.reduce((sum, value, at) => sum + level(value) * query[at], 0);
      }
      const sketches = createSketches(16);
      passages.forEach((values) => sketches.add(values));
      const all = [...passages.keys()];
      const best = all.map(estimate).sort((a, b) => b - a);
      expect(sketches.best(query, all, 5).map(estimate)).toEqual(best.slice(0, 5));
    }),
  );
});
