import { expect, test } from 'vitest';
import { dateInText, periodsInQuery } from './dates.ts';

const now = new Date(2026, 11, 25, 12).getTime();

test.each([
  ['the trip in March last year', '2025-03-01', '2025-03-31'],
  ['el viaje en marzo del año pasado', '2025-03-01', '2025-03-31'],
  ['junio del año que viene', '2027-06-01', '2027-06-30'],
  ['last March', '2026-03-01', '2026-03-31'],
])('"%s" is %s to %s', (query, first, last) => {
  expect(periodsInQuery(query, now)).toEqual([{ first, last, weight: 1 }]);
});

test('"lo que viene" asks for what is ahead', () => {
  expect(periodsInQuery('lo que viene', now)).toMatchObject([{ first: '2026-12-25' }]);
});

test('something weekly has no one date, unless its week is named', () => {
  expect(dateInText('Weekly review on Monday', now)).toBeUndefined();
  expect(dateInText('Leads the weekly review next Monday', now)?.first).toBe('2026-12-28');
});
