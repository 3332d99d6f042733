import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { describes } from './description.ts';

const sister =
  'My sister Ana has two children, Leo and Mia. Leo likes football and swims on Tuesdays. Mia plays chess at school, and wants a telescope for her birthday in March.';
const wifi =
  'The wifi password at the cottage is written on the fridge. The router stands behind the sofa, and needs a restart after every storm. Call Pedro if the line stays dead for more than a day.';

test.each([
  ['Drinks green tea', 'tea'],
  ['Drinks green tea in the morning', 'the green tea'],
  ['Likes chess', 'I like chess'],
  ['Really likes chess', 'I like chess'],
  ['The user likes chess', 'I like chess'],
  ['Has a severe peanut allergy', 'I have a peanut allergy'],
  ['Does not eat pork', "doesn't eat pork"],
  ['Does not eat pork', 'pork'],
  ['Hates cilantro', 'cilantro'],
  ['Likes tea, not coffee', 'likes tea'],
  ['Drinks coffee without sugar', 'drinks coffee'],
  ["Doesn't drink coffee, prefers green tea", 'prefers green tea'],
  ['Goes swimming once a week', 'swimming week'],
  ['Dentist appointment with Dr. Ruiz on 8 January at 10:15', 'dentist Ruiz'],
  ['Meeting with Tom and Ana about the budget', 'budget meeting'],
  ['Has a dog. He is called Rex.', 'dog Rex'],
  ['Sister lives in Porto', 'my sister lives in Porto'],
  ['Prefiere las reuniones cortas', 'la reunión corta'],
  ['Wants to learn Japanese', 'learn Japanese'],
  ['Wants to learn Japanese', 'wants to learn Japanese'],
  ['Moved to Lisbon in 2019', 'I moved to Lisbon'],
  ['Daughter is allergic to peanuts', 'peanuts'],
  ['Le gusta el ajedrez', 'me gusta el ajedrez'],
  ['周末喜欢吃火锅', '火锅'],
  ['家里养了一只猫', '猫'],
  [sister, "my sister's children"],
  [wifi, 'wifi password'],
])('%s is described by "%s"', (text, description) => {
  expect(describes(description, text)).toBe(true);
});

test.each([
  ['Does not eat pork', 'eats pork'],
  ['Doesn’t eat pork', 'I eat pork'],
  ['Never eats pork', 'eats pork'],
  ['No longer works at Acme', 'works at Acme'],
  ['Stopped eating pork', 'eats pork'],
  ['Used to live in Madrid', 'lives in Madrid'],
  ['Does not eat pork, eggs or lamb', 'eats eggs'],
  ['Eats no pork', 'eats pork'],
  ['Is not vegetarian', 'vegetarian'],
  ['Never smokes', 'smokes'],
  ['Is a non-smoker', 'smoker'],
  ['Likes tea but not coffee', 'does not like tea'],
  ['Likes tea, not coffee', 'likes coffee'],
  ['Drinks coffee without sugar', 'coffee with sugar'],
  ['No come cerdo', 'come cerdo'],
  ['Ne mange pas de porc', 'mange du porc'],
  ['Mag Kaffee nicht', 'mag Kaffee'],
  ['Не ест свинину', 'ест свинину'],
  ['不喜欢咖啡', '喜欢咖啡'],
  ['Likes hiking and hates chess', 'likes chess'],
  ['Likes hiking. Brother plays chess.', 'likes chess'],
  ['Her nephew likes chess', 'likes chess'],
  ['Marta likes chess', 'I like chess'],
  ['A su hermana le gusta el ajedrez', 'me gusta el ajedrez'],
  ['Daughter is allergic to peanuts', 'allergic to peanuts'],
  ['Rarely eats pork', 'eats pork'],
  ['Is unable to eat pork', 'eats pork'],
  ['Wants to live in Lisbon', 'Lives in Lisbon'],
  ['Is thinking of working at Acme', 'I work at Acme'],
  ['Lived in Lisbon until 2019', 'Lives in Lisbon'],
  ['Tom owes Ana', 'Ana owes Tom'],
  ['Prefers coffee over tea', 'prefers tea over coffee'],
  [sister, 'I like chess'],
  [sister, 'chess'],
  [wifi, 'storm'],
])('%s is not described by "%s"', (text, description) => {
  expect(describes(description, text)).toBe(false);
});

test('a statement describes itself, and never its denial', () => {
  const words = fc.uniqueArray(fc.constantFrom('grow', 'red', 'plum', 'near', 'Porto', '12'), {
    minLength: 1,
  });
  fc.assert(
    fc.property(words, fc.constantFrom('Does not', 'Never', "Won't"), (some, not) => {
      const statement = some.join(' ');
      expect(describes(statement, statement)).toBe(true);
      expect(describes(statement, `${not} ${statement}`)).toBe(false);
    }),
    { seed: 1 },
  );
});
