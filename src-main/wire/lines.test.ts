import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitLines } from './lines.ts';

test('however the bytes are cut, each line arrives whole or is refused', async () => {
  const line = fc.string({ unit: 'grapheme', maxLength: 20 }).map((text) => `x${text}`);
  await fc.assert(
    fc.property(fc.array(line), fc.integer({ min: 1, max: 50 }), (lines, size) => {
      const got = [];
      const take = splitLines(
        (text) => got.push(text),
        () => got.push(null),
        30,
      );
      const bytes = Buffer.from(lines.map((text) => `${text}\n`).join(''));
      for (let at = 0; at < bytes.length; at += size) take(bytes.subarray(at, at + size));
      expect(got).toEqual(lines.map((text) => (Buffer.byteLength(text) > 30 ? null : text)));
    }),
  );
});
