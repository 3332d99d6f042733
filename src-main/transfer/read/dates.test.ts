import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDate } from './dates.ts';

test.each([
  ...[
    '2026-02-11',
    '2026/2/11',
    '2026.02.11',
    '20260211',
    '11.02.2026',
    '11.2.26',
    '2026年2月11日',
  ],
  ...[
    'Feb 11, 2026',
    'February 11th 2026',
    '11 Feb. 2026',
    '11-Feb-26',
    'Wednesday, 11 February 2026',
  ],
  ...['11 de febrero de 2026', '11. Februar 2026', '11 févr. 2026', '46064', 46064],
])('%s is noon of that day', (date) => {
  expect(readDate(date).time).toBe(Date.parse('2026-02-11T12:00:00Z'));
});

test.each([
  ...[
    '2026-02-11 21:30',
    '2026-02-11T21:30:00',
    '2026-02-11 21:30:00 UTC',
    '2026-02-11T21:30:00,0Z',
  ],
  ...['2026-02-12T03:00:00+05:30', '2026-02-11 13:30:00-0800', '2026-02-11 22:30:00+01'],
  ...['Feb 11, 2026 at 9:30\u202fPM', 'Wed, 11 Feb 2026 21:30:00 GMT', 'Wed Feb 11 21:30:00 2026'],
  ...['Wed Feb 11 2026 22:30:00 GMT+0100 (Central European Time)', '2026-02-11 16:30 EST'],
  ...[1770845400, '1770845400.0', 1770845400000, 1770845400000000, 46064.8958333],
])('%s keeps its time', (date) => {
  expect(readDate(date).time).toBe(Date.parse('2026-02-11T21:30:00Z'));
});

test.each([
  '2026-02-30',
  '2026-02-30T10:00:00Z',
  '13/13/2026',
  '2026-02-11 25:00',
  'soon',
  7,
  true,
])('%s cannot be read', (date) => expect(readDate(date)).toBeNull());

test.each([null, '', ' ', 'unknown', 'N/A'])('%j is no date', (date) => {
  expect(readDate(date)).toBeUndefined();
});

test('every time survives its usual spellings', () =>
  fc.assert(
    fc.property(fc.integer({ min: 2e8, max: 4e9 }), (seconds) => {
      const date = new Date(seconds * 1000);
      const long = date.toLocaleString('en-US', {
        dateStyle: 'long',
        timeStyle: 'medium',
        timeZone: 'UTC',
      });
      for (const spelling of [
        seconds,
        date.toISOString(),
        date.toUTCString(),
        String(date),
        long,
      ]) {
        expect(readDate(spelling).time).toBe(seconds * 1000);
      }
    }),
  ));
