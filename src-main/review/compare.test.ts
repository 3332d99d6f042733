import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createCandidates } from './candidates.ts';
import { compare, differingSpans, mergedText, statementOf } from './compare.ts';

const pairs = (table: string) =>
  table
    .trim()
    .split('\n')
    .map((line) => line.trim().split(' | '));

/** The verdict in both orders, for a pair that the index brings together. */
function verdicts(first: string, second: string, close?: number) {
  const [a, b] = [statementOf(first), statementOf(second)];
  const index = createCandidates(2);
  index.add(1, a, null);
  const met = close !== undefined || index.add(2, b, null).includes(1);
  return [compare(a, b, close), compare(b, a, close)].map((verdict) =>
    !met ? null : verdict === 'changed' ? 'contradiction' : verdict,
  );
}

describe('without a model', () => {
  test.each(
    pairs(`
      lives in Lisbon | lives in Berlin
      lives in lisbon | lives in berlin
      The user lives in Lisbon with two cats. | User moved to Berlin last year.
      Is a designer. My sister lives in New York | My sister lives in New Delhi
      Lives in Spain | Lives in Germany
      Works at Acme | Works for Globex as a designer
      Works as a nurse | Works as a teacher
      Favourite colour is green | My favorite color is blue
      Partner's name is Teodor | Partner's name is Ivo
      Email: ana@example.com | Email: ana@example.org
      Uses PostgreSQL for the database | Uses MySQL for the database
      Has two children | Has 3 children
      Is 34 years old | Is 35 years old
      Production runs PostgreSQL 15.4 | Production runs PostgreSQL 16.2
      The launch is planned for September | The launch is planned for October
      The deadline is 2026-03-01 | The deadline is 2026-04-15
      Was born in 1990 | Was born in 1991
      Stand-up is at 9:15 | Stand-up is at 10:00
      The dev server listens on port 3000 | The dev server listens on port 8080
      Deploys go out on Tuesdays | Deploys go out on Thursdays
      Prefers dark mode | Prefers light mode
      Prefers tabs over spaces | Prefers spaces over tabs
      Likes tea, not coffee | Likes coffee, not tea
      Dislikes loud bars and prefers quiet cafés | Dislikes quiet cafés and prefers loud bars
      Preferred editor is vim | Preferred editor is emacs
      The car is red | The car is blue
      Has a dog named Rex | Has no dog
      The review is on Friday at 3pm | The review is on Monday at 10am
      Ana is a nurse and lives in Leeds | Ana lives in York
      Takes coffee with sugar | Takes coffee without sugar
      Is vegetarian | Is not vegetarian
      Drinks black coffee in the morning | Doesn’t drink coffee anymore
      Smokes | Stopped smoking
      Loves cilantro | Hates cilantro
      Lives in Lisbon | No longer lives in Lisbon
      Vive en Lisboa | Se mudó a Berlín
      Tiene dos hijos | Tiene tres hijos
      Le gusta el café | Ya no le gusta el café
      Su color favorito es el verde | Su color favorito es el azul
      La reunión es el lunes | La reunión es el miércoles
      Wohnt in Köln | Wohnt in Berlin
      Живёт в Москве | Живёт в Казани
      Пьёт кофе | Не пьёт кофе
      我住在北京 | 我住在上海
      喜欢咖啡 | 不喜欢咖啡
      東京に住んでいる | 大阪に住んでいる
      Έχει 2 παιδιά | Έχει 3 παιδιά
      لديه ٣ أطفال | لديه ٤ أطفال
    `),
  )('"%s" contradicts "%s"', (a, b) => {
    expect(verdicts(a, b)).toEqual(['contradiction', 'contradiction']);
  });

  test.each(
    pairs(`
      Is allergic to peanuts | The user is allergic to peanuts.
      Likes hiking | I really love hiking!
      Lives in Lisbon | Lives in Lisbon, Portugal
      Prefers Rust for new projects | Prefers Rust for new projcts
      Has 2 cats | Has two cats
      Speaks Dutch and English | Speaks English and Dutch
      Prefers short answers with code examples | Prefers short answers with code examples first
      Es alérgica a los cacahuetes | es alergica a los cacahuetes.
      我对花生过敏 | 用户对花生过敏。
      🙂 | 🙂
    `),
  )('"%s" repeats "%s"', (a, b) => {
    expect(verdicts(a, b)).toEqual(['duplicate', 'duplicate']);
  });

  test.each(
    pairs(`
      Likes tea | Likes hiking
      Le gusta el té | Le gusta el senderismo
      喜欢茶 | 喜欢爬山
      Likes red | Likes blue
      Email from Tom: Budget approved | Email from Tom: Launch delayed
      Trabaja en el proyecto Heron | Trabaja en Acme
      Drinks coffee | Drinks coffee without sugar
      Speaks French | Speaks German
      Is allergic to peanuts | Is allergic to shellfish
      Knows C++ | Knows C#
      Lives in Lisbon | Sister lives in Berlin
      Lives in Lisbon | Lived in Berlin
      Lives in Lisbon | Used to live in Berlin
      Lives in Lisbon | Wants to live in Berlin
      Lives in Lisbon | Lives in Portugal
      Lives in Lisbon | Lives in a small flat
      Lives in Lisbon | Does not live in Berlin
      Works at Acme | Works at night
      Ana is my sister. She lives in Rome. | Eva is a friend. She lives in Oslo.
      Lives in a flat near the old harbour | Brother lives in a flat near the old harbour
      Has a sister called Imogen | Has a sister called Ana
      Favourite colour is green | Favourite food is ramen
      Manager is Annelies | Manager is on holiday in Italy
      Uses Python for scripts | Uses Rust for firmware
      Ana reports to Luis | Luis reports to Ana
      Has two cats | Has three dogs
      Was born in 1990 | Was born in Porto
      Visited Rome in 2019 | Visited Rome in 2022
      Corrió 5 km el lunes | Corrió 8 km el lunes
      Ticket 4411 blocks the release | Ticket 4412 blocks the release
      Flight 22 is delayed | Flight 23 is delayed
      On Mondays works from home | On Fridays works from home
      Drinks coffee | Does not drink coffee after 3pm
      Does not work on Saturdays | Does not work on Sundays
      Does not like horror films | Likes science fiction films
      The Heron service stores its uploaded customs documents in encrypted object storage | The Marlin service stores its uploaded customs documents in encrypted object storage
    `),
  )('"%s" stands beside "%s"', (a, b) => {
    expect(verdicts(a, b)).toEqual([null, null]);
  });
});

test.each([
  ['Is allergic to peanuts', 'Has a peanut allergy', 0.1, 'duplicate'],
  ['Dislikes leather seats in cars', 'Dislikes vehicles with leather upholstery', 0.8, 'duplicate'],
  ['Dislikes leather seats in cars', 'Dislikes vehicles with leather upholstery', 0.1, null],
  ['Likes tea', 'Likes coffee', 0.8, null],
  ['Ana plays the cello', 'Eva plays the cello', 0.8, null],
  ['Ana thanked Luis for the lift', 'Luis warmly thanked Ana for the lift', 0.9, null],
  ['Has a meeting in Rome', 'Has a meeting in Milan', 0.8, null],
])('a model finds "%s" close to "%s" by %d: %s', (a, b, closeness, verdict) => {
  expect(verdicts(a, b, closeness)).toEqual([verdict, verdict]);
});

test('a merge starts from all that duplicates say, and from the newer of a contradiction', () => {
  const merged = (a: string, b: string, duplicate = true) =>
    mergedText(statementOf(a), statementOf(b), duplicate);
  expect(merged('Likes green tea', 'Likes tea')).toBe('Likes green tea');
  expect(merged('Steps:\ntag', 'Steps:\ndeploy')).toBe('Steps:\ndeploy\ntag');
  expect(merged('Lives in Lisbon', 'Lives in Berlin', false)).toBe('Lives in Berlin');
});

test('any text repeats itself, and its marks lie in order inside it', async () => {
  const piece = fc.oneof(
    fc.string({ unit: 'grapheme', maxLength: 5 }),
    fc.constantFrom('lives in ', ' is ', 'not ', '12', '. ', '住在', 'に住んで', 'uses X for '),
  );
  const text = fc.array(piece).map((pieces) => pieces.join(''));
  await fc.assert(
    fc.property(text, text, (first, second) => {
      const [a, b] = [statementOf(first), statementOf(second)];
      expect(compare(a, statementOf(first))).toBe('duplicate');
      expect(compare(a, b) === 'duplicate').toBe(compare(b, a) === 'duplicate');
      const edges = [0, ...differingSpans(a, b).flat(), first.length];
      expect(edges).toEqual(edges.toSorted((x, y) => x - y));
    }),
  );
});
