import { expect, test } from 'vitest';
import { scratchStore } from '../../testing/scratch.ts';
import { holdingEveryWord } from './every-word.ts';
import { meaningfulWords } from '../../language/words.ts';

function holds(memory, description) {
  const { db, save } = scratchStore();
  const id = save(memory);
  return holdingEveryWord(db, description, {}, 2).includes(id);
}

test.each([
  ['Is allergic to peanuts', 'the peanut'],
  ['Zoë Müller runs the studio', 'ZOE muller running'],
  ['Uses GitHub and postgresql', 'github PostgreSQL'],
  ['Bought two bicycles', 'buy bicycle'],
  ["Doesn't drink coffee", 'does not drink coffee'],
  ['The lease ends on 2027-04-30', 'lease 2027-04-30'],
  ['Staging host is lab-07', 'lab 07'],
  ['Prefiere las reuniones cortas', 'la reunión corta'],
  ['Любит читать книги', 'КНИГИ'],
  ['周末喜欢吃火锅', '火锅'],
  ['家里养了一只猫', '猫'],
])('%s holds "%s"', (memory, description) => {
  expect(holds(memory, description)).toBe(true);
});

test.each([
  ['Is allergic to peanuts', 'penauts'],
  ['Is allergic to peanuts', 'allergy'],
  ['Is allergic to peanuts', 'allergic to shellfish'],
  ['Is allergic to peanuts', 'is to'],
  ['Is allergic to peanuts', ''],
  ['Deploys with Kubernetes', 'kubern'],
  ['Went to university', 'universe'],
  ['Hopes to travel', 'hop'],
  ['Reads the news', 'new'],
  ['Writes JavaScript', 'java'],
  ['Written in C#', 'written in C'],
  ['Drinks coffee', "doesn't drink coffee"],
  ['Trinkt Kaffee', 'trinkt nicht Kaffee'],
  ['喜欢咖啡', '不喜欢咖啡'],
  ['No meetings before ten', 'meetings after ten'],
  ['Runs PostgreSQL 16.2', 'PostgreSQL 16'],
  ['Runs PostgreSQL 16.2', 'PostgreSQL 2.16'],
  ['Takes vitamin D', 'takes vitamin A'],
  ['Takes vitamin D', 'vitamin a'],
  ['Dinner with Anna', 'dinner with Will'],
  ['Trip in June', 'trip in may'],
  ['Calls her brother', 'son calls'],
  ['Has a shirt', 'hat shirt'],
])('%s does not hold "%s"', (memory, description) => {
  expect(holds(memory, description)).toBe(false);
});

test('the filter applies before the limit', () => {
  const { db, save } = scratchStore();
  const ids = ['a', 'a', 'a', 'b'].map((project, at) => save(`Green tea ${at}`, { project }));
  expect(holdingEveryWord(db, 'green tea', { project: 'a' }, 2)).toEqual([ids[2], ids[1]]);
});

test('meaningful words are folded and uninflected, and keep negations and numbers', () => {
  expect(meaningfulWords("She doesn't visit the CAFÉS in lab-07")).toEqual([
    'not',
    'visit',
    'cafe',
    'lab',
    '07',
  ]);
});
