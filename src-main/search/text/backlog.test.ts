import { expect, test } from 'vitest';
import { column } from '../../db/handle.ts';
import { eraseMemories } from '../../memories/erase.ts';
import { changeMemory } from '../../memories/save.ts';
import { scratchHost } from '../../testing/scratch-host.ts';
import { scratchStore } from '../../testing/scratch.ts';
import { deferringText, hasBacklog } from './backlog.ts';
import { searchText } from './search.ts';

test('a memory whose removal from the index waits is not found, and an erase finishes that', async () => {
  const { db, save } = scratchStore();
  const [kept, gone] = [save('Plays chess'), save('Plays quokkaball')];
  deferringText(db, () => changeMemory(db, 'test', gone, { trashed: true }));
  const words = () => column(db, 'SELECT word FROM text_words');
  expect(words()).toContain('quokkaball');
  expect(searchText(db, 'plays', { filter: {}, limit: 9 })).toMatchObject([{ id: kept }]);
  await eraseMemories(db, [gone]);
  expect(words()).not.toContain('quokkaball');
  expect(hasBacklog(db)).toBe(false);
});

test('the next read after a write to several memories finds what it did', async () => {
  const { write, read } = await scratchHost();
  for (const content of ['Plays chess', 'Keeps bees']) await write({ sTool: 'NEW', content });
  const found = async (search) => (await read({ search })).match(/^\(ID: \d/gm)?.length ?? 0;
  await write({ sTool: 'UPDATE', ids: [1, 2], about: 'hobbies' });
  expect(await found('hobbies')).toBe(2);
  await write({ sTool: 'DELETE', ids: [1, 2] });
  expect(await found('hobbies')).toBe(0);
  await write({ sTool: 'RESTORE', ids: [1, 2] });
  expect(await found('hobbies')).toBe(2);
});
