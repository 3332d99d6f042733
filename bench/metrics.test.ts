import { expect, test } from 'vitest';
import { evenly, meanScores, score, spread } from './metrics.ts';

const found = [...'abcdefghijk'];

test.each([
  [['a'], { recall5: 1, recall10: 1, mrr: 1 }],
  [['e'], { recall5: 1, recall10: 1, mrr: 1 / 5 }],
  [['f'], { recall5: 0, recall10: 1, mrr: 1 / 6 }],
  [['j'], { recall5: 0, recall10: 1, mrr: 1 / 10 }],
  [['k'], { recall5: 0, recall10: 0, mrr: 0 }],
  [['z', 'h', 'b', 'k'], { recall5: 1 / 4, recall10: 2 / 4, mrr: 1 / 2 }],
])('scores %j by the places at which they were found', (relevant, scores) => {
  expect(score(found, relevant)).toEqual(scores);
});

test('a question with no answer counts as much as any other', () => {
  const scores = [score([], ['a']), score(found, ['b', 'g'])];
  expect(meanScores(scores)).toEqual({ recall5: 0.25, recall10: 0.5, mrr: 0.25 });
});

test('percentiles sort by number, and are never made up', () => {
  expect(spread(Array.from({ length: 200 }, (_, n) => 200 - n))).toEqual({ median: 100, p95: 190 });
  expect(spread([10, 9, 100])).toEqual({ median: 10, p95: 100 });
  expect(() => spread([])).toThrow('Nothing was measured');
});

test('a sample spans the whole list', () => {
  expect(evenly([0, 1, 2, 3, 4, 5, 6, 7, 8, 9], 4)).toEqual([0, 2, 5, 7]);
  expect(evenly([0, 1], Infinity)).toEqual([0, 1]);
});
