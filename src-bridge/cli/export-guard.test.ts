import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { guardExport } from './export-guard.ts';

test('a terminal gets marks for escapes, wherever the chunks end', async () => {
  const wales = '🏴\u{E0067}\u{E0062}\u{E0077}\u{E006C}\u{E0073}\u{E007F}';
  const chunks = [...`${wales}\r\n\x1b[2Jend`];
  expect(await text(guardExport(chunks, 'csv', true))).toBe(`${wales}\r\n␛[2Jend`);
});
