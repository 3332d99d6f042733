import { expect, test } from 'vitest';
import { getMemory } from '../../db/queries.ts';
import { changeMemory } from '../../memories/save.ts';
import { scratchStore } from '../../testing/scratch.ts';
import { mayReplace, unlinkedVersion } from '../outdated.ts';
import { newestCount } from './postings.ts';
import { onSameTopic } from './topic.ts';

test('a word stops counting once it is common, and counts again when its holders are deleted', () => {
  const { db, save } = scratchStore();
  const [id, other] = [save('Sold the kayak'), save('Owns a kayak')];
  const shared = () => onSameTopic(db, getMemory(db, id), {}, { least: 0.01, limit: 50 });
  expect(shared()).toEqual([{ id: other, score: 1 }]);

  const crowd = Array.from({ length: newestCount }, (_, at) => save(`Kayak trip ${at}`));
  expect(shared()).toEqual([]);

  for (const each of crowd) changeMemory(db, 'window', each, { trashed: true });
  expect(shared()).toEqual([{ id: other, score: 1 }]);
});

test.each(['home', 'home city'])('the topic "%s" counts however many texts mention it', (about) => {
  const { db, save } = scratchStore();
  const old = save('Lives in Madrid', { about, kind: 'profile' });
  for (let at = 0; at < newestCount; at++) save(`Box ${at} is kept at home in the city`);
  const id = save('Moved to Valencia', { about, kind: 'profile' });
  expect(mayReplace(db, getMemory(db, id), {}, [])).toEqual([old]);
  expect(unlinkedVersion(db, getMemory(db, old), {}, [], 'later')).toBe(id);
});
