import { expect, test } from 'vitest';
import { getMemory } from '../db/queries.ts';
import { storesSetAside } from './files.ts';
import { filesHolding, notes, overwrite, scratchStorage } from './testing/scratch-storage.ts';

const secret = 'zqxjkvbw';

test('erased text is in no file of the live store, even if a backup was being made', async () => {
  const store = await scratchStorage();
  store.saveAll(notes(50));
  const id = store.save(`The safe opens with ${secret}`);
  store.edit(id, { trashed: true });
  const [backup] = await Promise.all([store.storage.backUp('manual'), store.erase(id)]);
  expect(filesHolding(store.paths.home, secret)).toEqual([backup.path]);
});

test('backups and stores set aside are named as holding a memory, and lose only that one', async () => {
  const first = await scratchStorage();
  first.saveAll(notes(50));
  await first.call('create');
  const id = first.save(`The safe opens with ${secret}`);
  const backup = await first.call('create');
  await first.storage.close();
  overwrite(first.paths.store, [1]);
  const store = await scratchStorage(first.env);
  await store.call('restore');

  const copies = [backup.path, ...storesSetAside(store.paths)];
  expect(await store.call('holding', { ids: [id] })).toEqual({ paths: copies, original: null });
  const { uid } = getMemory(store.db(), id);
  await store.erase(id);
  expect(filesHolding(store.paths.home, secret)).toEqual(copies);

  await store.storage.eraseFromBackups({ uids: [uid] });
  expect(filesHolding(store.paths.home, secret)).toEqual([]);
  expect((await store.call('list')).backups.map(({ memories }) => memories)).toEqual([50, 50]);
  for (const path of copies) {
    await store.call('restore', { path });
    expect(store.contents()).toEqual(notes(50));
  }
});
