import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { eraseMemories } from '../memories/erase.ts';
import { undoChanges } from '../memories/undo.ts';
import { finishOpening, openStore } from '../storage/open.ts';
import { scratchFolder, scratchStore } from '../testing/scratch.ts';
import { reworded, rewordedFolders } from './testing/notes.ts';
import { computer, fileWith, folderWith } from './testing/transfer.ts';

const idOf = (here, text) => here.all().find(({ content }) => content === text).id;

test('a file imported again brings back nothing that was deleted, erased or corrected', async () => {
  const here = computer();
  const path = fileWith('a.txt', 'Sails\nSmokes\nDrinks\nRent is 900\nRows');
  await here.import(path);
  here.edit(idOf(here, 'Smokes'), { trashed: true });
  here.edit(idOf(here, 'Rent is 900'), { content: 'Rent is 950' });
  here.edit(idOf(here, 'Rows'), { project: 'sport' });
  await eraseMemories(here.db, [idOf(here, 'Drinks')]);
  for (const dryRun of [true, false]) {
    expect(await here.import(path, { dryRun })).toMatchObject({
      ...{ added: 0, present: 2, deleted: 2, corrected: 1, change: null },
      rows: ['present', 'deleted', 'deleted', 'corrected', 'present'].map((outcome) => ({
        outcome,
      })),
    });
  }
  expect(await here.import(path, { includeDeleted: true })).toMatchObject({ added: 3, present: 2 });
});

test('what was saved and deleted by hand is no earlier import', async () => {
  const here = computer();
  here.edit(here.save('Sails'), { trashed: true });
  expect(await here.import(fileWith('a.txt', 'Sails'))).toMatchObject({ added: 1 });
});

test('the same words on two days of a journal are two memories, each with its own fate', async () => {
  const here = computer();
  const folder = folderWith({ '2025-01-02.md': 'Ran\n\nRan', '2025-01-03.md': 'Ran' });
  expect(await here.import(folder, { dryRun: true })).toMatchObject({ added: 2, present: 1 });
  expect(await here.import(folder)).toMatchObject({ added: 2, present: 1 });
  here.edit(1, { trashed: true });
  writeFileSync(join(folder, '2025-01-04.md'), 'Ran');
  expect(await here.import(folder)).toMatchObject({ added: 1, present: 1, deleted: 2 });
});

describe('a store into which release 2.0.0 imported each folder of `reworded`', () => {
  function oldComputer() {
    const path = join(scratchFolder(), 'inked.db');
    writeFileSync(
      path,
      gunzipSync(readFileSync(join(import.meta.dirname, 'testing/release-2.0.0.db.gz'))),
    );
    const db = openStore(path);
    finishOpening(db);
    onTestFinished(() => db.close());
    return computer({ env: scratchStore().env, db });
  }
  const sources = () => {
    const top = folderWith(reworded);
    return (name) => join(top, name);
  };
  const stateOf = (here) =>
    here
      .all('trashed_at IS NULL')
      .map(({ content, project, date }) => JSON.stringify([content, project, date]))
      .sort();

  test('ends as a new store would, as its preview said, and then stays so', async () => {
    const [old, fresh, source] = [oldComputer(), computer(), sources()];
    for (const name of rewordedFolders) {
      const { added, updated } = await old.import(source(name), { dryRun: true });
      expect(updated, name).toBeGreaterThan(0);
      expect(await old.import(source(name)), name).toMatchObject({ added, updated });
      await fresh.import(source(name));
    }
    // An import deletes nothing, so a lead-in that was saved as a memory of its own stays one.
    expect(stateOf(old)).toEqual([...stateOf(fresh), '["Dislikes:",null,null]'].sort());
    expect(await old.import(source('people'))).toMatchObject({ present: 4, change: null });
  }, 60_000);

  test('keeps what the user did to the old memories, and the import can be undone', async () => {
    const [old, source] = [oldComputer(), sources()];
    old.edit(idOf(old, 'Health: Birthday is 4 May'), { content: 'Mara was born on 5 May' });
    old.edit(idOf(old, 'Health: Birthday is 19 October'), { trashed: true });
    await eraseMemories(old.db, [idOf(old, 'Ask the neighbour')]);
    const before = stateOf(old);
    const { change, ...report } = await old.import(source('people'));
    expect(report).toMatchObject({ added: 1, updated: 1, deleted: 1, corrected: 1 });
    await undoChanges(old.db, 'app', [change]);
    expect(stateOf(old)).toEqual(before);
    expect(await old.import(source('people'))).toMatchObject({ added: 1, updated: 1 });
    expect(await old.import(source('rows'))).toMatchObject({ updated: 1, deleted: 1 });
  });

  test("knows a file under another name, and leaves another file's memory alone", async () => {
    const [old, source] = [oldComputer(), sources()];
    expect(await old.import(fileWith('Eva.md', '- Lives in Oslo'))).toMatchObject({
      added: 1,
      updated: 0,
    });
    const renamed = join(scratchFolder(), 'export (1).json');
    copyFileSync(source('users/mem0.json'), renamed);
    expect(await old.import(renamed)).toMatchObject({ added: 0, updated: 2 });
  });
});
