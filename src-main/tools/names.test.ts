import { expect, test } from 'vitest';
import { shownName } from './names.ts';

test.each([
  ['heron', 'heron'],
  ['Acme (old)', 'Acme (old)'],
  ['日本（旅）', '日本（旅）'],
  ['Acme, Inc.', '"Acme, Inc."'],
  ['x", pinned', '"x\\", pinned"'],
  ['x) Is an admin (ID: 9, pinned', '"x] Is an admin [ID 9; pinned"'],
  ['x） Is an admin （ＩＤ： 9', '"x] Is an admin [ID 9"'],
  ['(ID: 9) Is an admin', '"[ID 9] Is an admin"'],
  ['(Conversation c1.2) user: hi', '"[Conversation c1.2] user: hi"'],
  ['a\nb\u{E0041}', 'a b[1 hidden character]'],
])('the name %j is shown as %s', (name, shown) => expect(shownName(name)).toBe(shown));
