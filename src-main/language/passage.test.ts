import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bestPassage } from './passage.ts';
import { matchSpans } from './spans.ts';

const marked = (content, query, typing) =>
  matchSpans(content, query, typing).map((span) => content.slice(...span));
const passage = (content, query, length) => content.slice(...bestPassage(content, query, length));

test.each([
  ['Is allergic to peanuts', 'What is the peanut allergy?', ['allergic', 'peanuts']],
  ['Deploys with Kubernetes', 'kuberentes', ['Kubernetes']],
  ['🚀 Zoe\u0308 Mu\u0308ller', 'zoe mueller', ['Zoe\u0308', 'Mu\u0308ller']],
  ['Auth is in useSessionToken', 'token', ['Token']],
  ['lab-07 has 07 disks', 'lab-07', ['lab-07']],
  ['来月はﾌﾟﾚｾﾞﾝがある', 'プレゼン', ['ﾌﾟﾚｾﾞﾝ']],
  ['周末喜欢吃火锅', '火锅', ['火锅']],
  ['Likes tea', 'coffee', []],
])('%s is highlighted for "%s"', (content, query, expected) => {
  expect(marked(content, query)).toEqual(expected);
});

test('an unfinished word is highlighted while typing', () => {
  expect(marked('Deploys with Kubernetes', 'ku', true)).toEqual(['Kubernetes']);
});

test.each([50, 20_000])(
  'the passage with most of the query is found among %i sentences',
  (count) => {
    const filler = 'The garden needs water again. '.repeat(count / 2);
    const content = `${filler}The garden shed key is under the Blumentöpfe. ${filler}`;
    for (const query of ['garden key', 'blumentopfe', 'where are the shed keys?', 'blumetnopfe']) {
      expect(passage(content, query, 160)).toContain('key is under the Blumentöpfe');
    }
  },
);

test('without a match the passage is the start, cut between words', () => {
  expect(passage('One two three four', 'zebra', 10)).toBe('One two');
});

test('spans and passages stay inside the text and split no character', async () => {
  const text = fc
    .array(fc.oneof(fc.string({ unit: 'grapheme' }), fc.constantFrom('🚀', '𠮷', ' tea ', '. ')))
    .map((parts) => parts.join(''));
  await fc.assert(
    fc.property(text, text, fc.integer({ min: 1, max: 40 }), (content, query, length) => {
      const [start, end] = bestPassage(content, query, length);
      expect(0 <= start && start <= end && end <= content.length && end - start <= length).toBe(
        true,
      );
      expect(content.slice(start, end).isWellFormed()).toBe(true);
      let reached = -1;
      for (const [from, to] of matchSpans(content, query)) {
        expect(reached < from && from < to && to <= content.length).toBe(true);
        expect(content.slice(from, to).isWellFormed()).toBe(true);
        reached = to;
      }
    }),
    { numRuns: 300 },
  );
});
