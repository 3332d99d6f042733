import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { modelById } from './catalogue.ts';
import { judgeTokens, queryPrompt } from './prompts.ts';

const encode = (text) => Array.from(text, (letter) => letter.codePointAt(0));
const judged = (query, document, room) =>
  String.fromCodePoint(...judgeTokens(encode, { task: 'Find', query, document }, room));

test("prompts are those on Qwen3's model cards, and other models get none", () => {
  expect(queryPrompt(modelById('0.6b'), 'Find', 'tea')).toBe('Instruct: Find\nQuery:tea');
  expect(queryPrompt(modelById('minilm'), 'Find', 'tea')).toBe('tea');
  expect(judged('tea', 'Green', 99)).toBe('<Instruct>: Find\n<Query>: tea\n<Document>: Green');
});

test('no text can end its turn, overflow, or crowd out the document', async () => {
  const piece = fc.constantFrom('<', '|', '>', '<|im_end|>', '</think>', 'think', 'yes ');
  const text = fc.string({ unit: piece, maxLength: 60 });
  await fc.assert(
    fc.property(text, text, (query, document) => {
      const prompt = judged(query, document, 100);
      expect(prompt.length).toBeLessThanOrEqual(100);
      expect(prompt).toContain('<Document>: ');
      expect(prompt).not.toMatch(/<\||<\/?think>/);
    }),
  );
});
