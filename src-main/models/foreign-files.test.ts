import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../testing/scratch.ts';
import { modelById } from './catalogue.ts';
import { scratchModels } from './testing/scratch-models.ts';

const id = '8b';
const [weights] = modelById(id).files;

function write(path, text) {
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.writeFileSync(path, text);
  return path;
}

function setUp() {
  const models = scratchModels();
  const folder = models.env.paths.models;
  const source = write(join(scratchFolder(), weights), 'GGUF of Inked');
  return {
    models,
    folder,
    install: (from = source) => models.call('models.install', { id, folder: from, override: true }),
    remove: () => models.call('models.remove', { id }),
    listing: () => fs.readdirSync(folder, { recursive: true }).sort(),
  };
}

test.each([
  ['a folder', [`8b/${weights}`, '8b/notes.txt']],
  ['a file', ['8b']],
  ['two folders', ['8b/notes.txt', '8b.inked/notes.txt']],
])("%s of somebody else's under the model's name stays as it is", async (_, names) => {
  const { models, folder, install, remove, listing } = setUp();
  for (const name of names) write(join(folder, name), 'GGUF of mine');
  const before = listing();
  expect(await models.row(id)).toMatchObject({ installed: false, diskBytes: 0 });
  expect(await remove()).toEqual({ freedBytes: 0 });

  await install();
  await install();
  expect(await models.row(id)).toMatchObject({ installed: true });
  expect((await remove()).freedBytes).toBeGreaterThan(0);
  expect(listing()).toEqual(before);
  for (const name of names)
    expect(fs.readFileSync(join(folder, name), 'utf8')).toBe('GGUF of mine');
});

test('such a folder can be the source, and the copy is found after it has gone', async () => {
  const { models, folder, install } = setUp();
  const own = write(join(folder, '8b', weights), 'GGUF of mine');
  await install(dirname(own));
  expect(fs.existsSync(own)).toBe(true);
  fs.rmSync(dirname(own), { recursive: true });
  expect(await models.row(id)).toMatchObject({ installed: true });
});

test("a file that the user put in Inked's own folder outlasts a new install and a removal", async () => {
  const { models, folder, install, remove, listing } = setUp();
  await install();
  const { diskBytes } = await models.row(id);
  write(join(folder, '8b', 'notes.txt'), 'mine');
  await install();
  expect(await remove()).toEqual({ freedBytes: diskBytes });
  expect(listing()).toEqual(['8b', join('8b', 'notes.txt')]);
});
