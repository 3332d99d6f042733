import { expect, test } from 'vitest';
import { revealHidden } from '../api/hidden-characters.ts';
import { endOfBudget } from './tokens.ts';

test('no budget cuts a flag in two', () => {
  const text = `From ${'🏴\u{E0067}\u{E0062}\u{E0077}\u{E006C}\u{E0073}\u{E007F}'.repeat(2)} too`;
  for (let tokens = 1; tokens < 60; tokens++) {
    const end = endOfBudget(text, 0, tokens);
    for (const part of [text.slice(0, end), text.slice(end)]) expect(revealHidden(part)).toBe(part);
  }
});
