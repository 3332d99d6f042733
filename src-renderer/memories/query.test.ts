import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseQuery } from './query.ts';

test('operators join the chosen filter', () => {
  expect(parseQuery('Tag:ops deploy project:"Japan trip" is:pinned', { tags: ['db'] })).toEqual({
    text: 'deploy',
    filter: { tags: ['db', 'ops'], project: 'Japan trip', pinned: true },
  });
});

test.each(['tag:', 'is:late', 'price-tag:red', 'project:"half'])('%s stays text', (text) => {
  expect(parseQuery(text, {})).toEqual({ text, filter: {} });
});

test('text with no colon is searched as typed', async () => {
  const plain = fc.string({ unit: 'binary' }).filter((text) => !text.includes(':'));
  await fc.assert(
    fc.property(plain, (text) => {
      expect(parseQuery(text, {})).toEqual({ text: text.trim(), filter: {} });
    }),
  );
});

test('kinds and former memories can be asked for, and an unknown kind stays text', () => {
  expect(parseQuery('home Kind:Profile is:former kind:regards', {})).toEqual({
    text: 'home   kind:regards',
    filter: { kind: 'profile', former: true },
  });
  expect(parseQuery('is:current', {}).filter).toEqual({ former: false });
});

test('#ops asks for the tag, and a number or an unknown word stays text', () => {
  const tags = ['Ops', '12'];
  expect(parseQuery('#ops deploy', {}, tags)).toEqual({
    text: 'deploy',
    filter: { tags: ['ops'] },
  });
  for (const text of ['#12', '#fff', 'C#ops', '#']) {
    expect(parseQuery(text, {}, tags)).toEqual({ text, filter: {} });
  }
});
