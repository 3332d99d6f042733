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

test.each([
  ['No longer allergic to peanuts', 'profile'],
  ['No emojis in replies', 'preference'],
])('with no label, "%s" goes under %s', (content, section) => {
  expect(importanceOf({ content, about: null, kind: null, project: null }).section).toBe(section);
});
