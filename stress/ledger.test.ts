import { expect, test } from 'vitest';
import { compare } from './ledger.ts';

const [first, second] = ['zqa1 first', 'zqa1 second'].map((content) => ({
  content,
  trashed: false,
}));
const entry = (acknowledged, unsure = null, id = 1) => ({
  token: 'zqa1',
  id,
  acknowledged,
  unsure,
});
const stored = (history, id = 1) => ({ id, ...history.at(-1), history });

test.each([
  ['as acknowledged', entry([first, second]), [stored([first, second])]],
  ['with a cut-off write', entry([first], second), [stored([first, second])]],
  ['without a cut-off write', entry([first], second), [stored([first])]],
  ['without a cut-off save', entry([], first, null), []],
])('a store %s passes', (_, expected, store) => {
  expect(compare([expected], store)).toEqual([]);
});

test.each([
  ['is lost', entry([first]), []],
  ['is doubled', entry([first]), [stored([first]), stored([first], 2)]],
  ['but is 2', entry([first]), [stored([first], 2)]],
  ['has the history', entry([first, second]), [stored([first])]],
  ['has the history', entry([first], second), [stored([first, second, second])]],
  ['not as its last write', entry([first]), [{ ...stored([first]), trashed: true }]],
  ['by no client', entry([], first, null), [stored([{ content: 'zqb1', trashed: false }])]],
])('a store fails with "%s"', (fault, expected, store) => {
  expect(compare([expected], store)).toEqual([expect.stringContaining(fault)]);
});
