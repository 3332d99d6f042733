import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { nextTurn } from './slices.ts';

test('the event loop turns between any two jobs that wait for a turn', async () => {
  const order = [];
  const jobs = ['a', 'b', 'c'].map((name) => nextTurn().then(() => order.push(name)));
  while (!order.includes('c')) order.push(await setImmediate('-'));
  await Promise.all(jobs);
  expect(order.join('')).toMatch(/^-+a-+b-+c/);
});
