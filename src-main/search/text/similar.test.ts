import { expect, test } from 'vitest';
import { transact } from '../../db/handle.ts';
import { scratchStore } from '../../testing/scratch.ts';
import { similarByWords } from './similar.ts';

function isSimilar(saved, content) {
  const { db, save } = scratchStore();
  const id = save(saved);
  return similarByWords(db, content, {}, 3).some((hit) => hit.id === id);
}

test.each([
  ['Lives in Lisbon', 'Lives in Berlin'],
  ['Lives in Lisbon', 'Lives in New York'],
  ['Favourite colour is blue', 'Favourite colour is dark green'],
  ['Prefers tabs over spaces', 'Prefers spaces over tabs'],
  ['Prefers dark mode', 'Prefers light mode'],
  ['Is allergic to peanuts', 'The user is allergic to peanuts.'],
  ['Drinks coffee in the morning', 'Does not drink coffee in the morning'],
  ['Production runs PostgreSQL 16.2', 'Production runs PostgreSQL 17.1'],
  [
    'The weekly team meeting is on Monday at ten in room four',
    'The weekly team meeting is on Tuesday at ten in room four',
  ],
  ['Vive en Málaga', 'Vive en Sevilla'],
  ['Живёт в Москве', 'Живёт в Казани'],
  ['周末喜欢和朋友吃火锅', '周末喜欢和朋友吃烧烤'],
])('%s is like %s', (saved, content) => {
  expect(isSimilar(saved, content)).toBe(true);
});

test.each([
  ['Lives in Lisbon', 'Ate sardines in Lisbon'],
  ['Likes tea', 'Likes hiking'],
  ['Has a dog', 'Has a mortgage'],
  ['Is allergic to peanuts', 'Bought peanuts for the party'],
  ['Production runs PostgreSQL 16.2', 'PostgreSQL backups go to the office at night'],
  ['It is', 'It is so'],
])('%s is not like %s', (saved, content) => {
  expect(isSimilar(saved, content)).toBe(false);
});

test('an old near-duplicate is found among many that start alike, within the filter', () => {
  const { db, save } = scratchStore();
  const old = save('User prefers window seats on long flights', { project: 'travel' });
  transact(db, () => {
    for (let at = 0; at < 200; at++) save(`User prefers option ${at}`);
  });
  const similar = (filter) =>
    similarByWords(db, 'User prefers aisle seats on long flights', filter, 3);
  expect(similar({}).map(({ id }) => id)).toEqual([old]);
  expect(similar({ project: null })).toEqual([]);
});
