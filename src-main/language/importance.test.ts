import { expect, test } from 'vitest';
import { importanceOf } from './importance.ts';

test.each([
  ['Sam Adeyemi, they/them', 'name'],
  ['On apixaban since the clot', 'safety'],
  ['Toma levotiroxina en ayunas', 'safety'],
  ['Takes lithium every night', 'safety'],
  ['Fasts during Ramadan', 'faith'],
  ['Is a primary school teacher', 'work'],
  ['Started as a porter at the infirmary', 'work'],
  ['Bought a small flat in Leith', 'home'],
  ['The market reopens in April', ''],
])('with no label, "%s" is about: %s', (content, area) => {
  expect(importanceOf({ content, about: null, kind: null, project: null }).area).toBe(area);
});
