import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { stretchesOf } from './stretches.ts';

test('a reworded phrase is one change', () => {
  expect(stretchesOf('Deploy after lunch.', 'Deploy before dawn.')).toContainEqual({
    same: 'Deploy ',
    removed: 'after lunch',
    added: 'before dawn',
  });
});

test('both texts can be read back from the stretches', async () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '\n', '.', 'é'), maxLength: 30 });
  await fc.assert(
    fc.property(text, text, (before, after) => {
      const stretches = stretchesOf(before, after);
      expect(stretches.map(({ same, removed }) => same + removed).join('')).toBe(before);
      expect(stretches.map(({ same, added }) => same + added).join('')).toBe(after);
    }),
  );
});
