import { expect, test } from 'vitest';
import { computer } from '../../transfer/testing/transfer.ts';
import { scalar } from '../../db/handle.ts';
import { undoChanges } from '../../memories/undo.ts';
import { overwrite, pagesOf, scratchStorage } from '../testing/scratch-storage.ts';

const asComputer = (store) => computer({ db: store.db(), env: store.env });

async function salvaged(before, pages) {
  await before.storage.close();
  overwrite(before.paths.store, pages(before.paths.store));
  const store = await scratchStorage(before.env);
  await store.call('restore');
  return store;
}

test.each([
  ['its header', () => [1]],
  ['its history', (path) => pagesOf(path, 'revisions')],
])('what is salvaged from a store without %s can be edited and exported', async (_, pages) => {
  const before = await scratchStorage();
  before.save('Lives in Porto');
  await before.call('create');
  const old = await asComputer(before).exportFile();
  before.edit(1, { content: 'Lives in Faro' });
  before.saveAll(['Sails', 'Rows']);
  before.edit(3, { trashed: true });
  const store = await salvaged(before, pages);
  const here = asComputer(store);

  await here.import(old);
  expect(store.contents()).toEqual(['Lives in Faro', 'Sails']);
  for (const id of [1, 2]) {
    store.edit(id, { content: 'A slip' });
    await undoChanges(store.db(), 'app', [scalar(store.db(), 'SELECT max(id) FROM activity')]);
  }
  expect(store.contents()).toEqual(['Lives in Faro', 'Sails']);
  expect(JSON.parse(await here.exportText()).trash).toMatchObject([{ content: 'Rows' }]);
});

test('what an undone import left is not exported after a salvage either', async () => {
  const [laptop, before] = [computer(), await scratchStorage()];
  laptop.save('Sails');
  const { change } = await asComputer(before).import(await laptop.exportFile());
  await undoChanges(before.db(), 'app', [change]);
  const store = await salvaged(before, () => [1]);
  await laptop.import(await asComputer(store).exportFile());
  expect(laptop.live()).toEqual(['Sails']);
});
