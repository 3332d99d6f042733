import { expect, test } from 'vitest';
import { understands } from './foreign.ts';

const english = { languages: 'english' };

test.for([
  'Prefers tabs',
  'lab-07',
  'Runs e2e tests using o3',
  'Deploys es-419 builds via de.example.com',
  'Runs ls -la -e -o daily',
  'Manager is Annelies de Wit',
  'Is a Manchester City fan',
  "That's good to hear, I'm glad",
  'Spent a month in Lisbon last autumn',
  'Zoë Müller runs the café in Málaga',
  'Wants to visit 東京 in the spring',
  'git rebase --onto main feature',
])('is not taken for another language: %s', (text) => {
  expect(understands(english, text)).toBe(true);
});

test.for([
  'Prefiere las reuniones cortas en Málaga',
  'Wer hat das Spiel gewonnen?',
  'Hangi takım maçı kazandı?',
  'Đội nào đã thắng trận đấu?',
  'Gdzie są moje książki?',
  'Любит читать книги о космосе',
  '周末喜欢和朋友吃火锅',
  'يحب قراءة الكتب',
])('is taken for another language: %s', (text) => {
  expect(understands(english, text)).toBe(false);
  expect(understands({ languages: 'multilingual' }, text)).toBe(true);
});
