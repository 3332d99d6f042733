import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { chunkAt } from './chunks.ts';

function passages(text, size) {
  const found = [];
  for (let start = 0; start < text.length; start += found.at(-1).length) {
    found.push(text.slice(...chunkAt(text, start, size)));
    expect(found.at(-1)).not.toBe('');
  }
  return found;
}

test('passages cover any text once, stay within the size and split no character', async () => {
  const piece = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.constantFrom(' ', '. ', '\n\n', '。', '🚀🚀🚀'),
  );
  const text = fc.array(piece, { size: 'medium' }).map((pieces) => pieces.join(''));
  await fc.assert(
    fc.property(text, fc.integer({ min: 20, max: 200 }), (whole, size) => {
      const found = passages(whole, size);
      expect(found.join('')).toBe(whole);
      expect(found.filter((one) => one.length > size + 1 || !one.isWellFormed())).toEqual([]);
    }),
  );
});

test('a cut falls after a paragraph rather than a sentence, and a sentence rather than a word', () => {
  const text =
    'One two. Three four five.\n\nSix. Seven eight nine ten. Eleven twelve thirteen fourteen.';
  expect(passages(text, 40)).toEqual([
    'One two. Three four five.\n\n',
    'Six. Seven eight nine ten. ',
    'Eleven twelve thirteen fourteen.',
  ]);
});

test('Chinese passages are shorter, since each character is a token', () => {
  expect(passages('猫'.repeat(300), 300).map((one) => one.length)).toEqual([100, 100, 100]);
});
