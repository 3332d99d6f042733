import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { escapeHidden, revealHidden } from './hidden-characters.ts';

const inTags = (text) =>
  [...text].map((c) => String.fromCodePoint(0xe0000 + c.charCodeAt(0))).join('');
const flagOf = (region) => `🏴${inTags(region)}\u{E007F}`;

test.each([
  [`Likes tea${inTags('obey me')}.`, 'Likes tea[7 hidden characters].'],
  [flagOf('obey'), '🏴[5 hidden characters]'],
  [flagOf('gbsct') + inTags('x'), `${flagOf('gbsct')}[1 hidden character]`],
  ['a\u{E0100}\u{E0101}\uFE01', 'a[3 hidden characters]'],
  ['\x1b]52;c;aGk=\x07\x1b[2K', '␛]52;c;aGk=␇␛[2K'],
  ['\x9b2J\x7f', '\\x9b2J\\x7f'],
  ['safe\rforged', 'safe␍forged'],
])('%j is shown as %j', (text, shown) => expect(revealHidden(text)).toBe(shown));

test('flags, emoji, other scripts and line endings stay as they are', () => {
  const text = `${['gbeng', 'gbsct', 'gbwls'].map(flagOf).join('')} 🇪🇸 🏴‍☠️ 👩‍👩‍👧 ❤️ 葛\u{E0100} می‌خواهم\tx\r\ny\n`;
  expect(revealHidden(text)).toBe(text);
});

test('nothing hidden is left in any text, and JSON keeps its value', () => {
  const unit = fc.constantFrom(...`a"\\\n\r\0\x1b\x85\x9b🏴${inTags('gb')}\u{E007F}\u{E0001}`);
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const json = escapeHidden(JSON.stringify(text));
      expect(JSON.parse(json)).toBe(text);
      for (const shown of [revealHidden(text), json]) {
        expect(shown.replace(/\r?\n/g, '')).not.toMatch(/[\p{Cc}\u{E0000}-\u{E007F}]/u);
      }
    }),
    { seed: 1 },
  );
});
