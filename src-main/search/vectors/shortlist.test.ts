import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createShortlist } from './shortlist.ts';

const width = 64;
const vector = fc.int8Array({ minLength: width, maxLength: width });
const packed = (values) => Buffer.from(Int8Array.from(values).buffer);

test('gives the passages that plain counting puts first', async () => {
  const vectors = fc.array(vector, { minLength: 1, maxLength: 100, size: 'max' });
  const levels = Array.from({ length: width }, (_, at) => at - width / 2);
  const queries = fc.shuffledSubarray(levels, { minLength: width });
  await fc.assert(
    fc.property(vectors, queries, fc.integer({ min: 1, max: 120 }), (passages, query, size) => {
      const agreements = (id) =>
        query.filter((value, at) =>
          passages[id][at] > 0 ? value >= width / 4 : value < -width / 4,
        ).length;
      const ranked = (ids) => ids.map(agreements).sort((a, b) => b - a);

      const shortlist = createShortlist(width, 0);
      passages.forEach((values, id) => shortlist.add(id, packed(values)));
      const found = shortlist.near(packed(query), size);
      expect(new Set(found).size).toBe(found.length);
      expect(ranked(found)).toEqual(ranked([...passages.keys()]).slice(0, size));
    }),
    { numRuns: 40 },
  );
});
