import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { column, scalar } from '../../db/handle.ts';
import { eraseMemories } from '../../memories/erase.ts';
import { scratchEnvironment, scratchStore } from '../../testing/scratch.ts';
import { scratchSearch, standInEmbedder } from '../testing/stand-in.ts';

const withVectors = (db) => column(db, 'SELECT memory_id FROM vector_passages ORDER BY 1');

test('indexes what was saved before a model was chosen, but not the trash', async () => {
  const { store, search, save, edit, use, indexed } = scratchSearch();
  const [dog, cello] = ['Has a dog', 'Plays the cello'].map((text) => save(text));
  edit(cello, { trashed: true });
  use({ note: 'Downloading.' });
  expect(search.pending()).toBe(1);
  use({ embedder: standInEmbedder() });
  await indexed();
  expect(withVectors(store.db)).toEqual([dog]);
  await vi.waitUntil(() => store.env.events.includes('status'), 60_000);
});

test('follows edits, the trash and restoring, also while the model is off', async () => {
  const embedder = standInEmbedder();
  const { save, edit, use, ids, indexed } = scratchSearch({ embedder });
  const [dog, nuts] = ['Has a dog', 'Is allergic to peanuts'].map((text) => save(text));
  await indexed();
  use({});
  edit(dog, { content: 'Plays the cello' });
  edit(nuts, { trashed: true });
  use({ embedder });
  expect([await ids('pet'), await ids('music'), await ids('snack')]).toEqual([[], [dog], []]);
  edit(nuts, { trashed: false });
  expect(await ids('snack')).toEqual([nuts]);
});

test('drops a vector whose text changed while the model worked', async () => {
  const embedder = standInEmbedder();
  const { save, edit, ids, indexed } = scratchSearch({ embedder });
  const id = save('Has a dog');
  embedder.before = ([text]) => text === 'Has a dog' && edit(id, { content: 'Has cello' });
  await indexed();
  expect(embedder.texts).toEqual(['Has a dog', 'Has cello']);
  expect([await ids('pet'), await ids('music')]).toEqual([[], [id]]);
});

test('starts again for another model, and drops what the old one still delivers', async () => {
  const first = standInEmbedder();
  const second = standInEmbedder({ fingerprint: 'second' });
  const { store, save, use, indexed } = scratchSearch({ embedder: first });
  const dog = save('Has a dog');
  await indexed();
  first.before = () => use({ embedder: second });
  const cello = save('Plays the cello');
  await indexed();
  expect(second.texts.toSorted()).toEqual(['Has a dog', 'Plays the cello']);
  expect(withVectors(store.db)).toEqual([dog, cello]);
});

test('resumes after a failure and a restart, in the middle of a long memory', async () => {
  const embedder = standInEmbedder();
  const before = scratchSearch();
  const text = Array.from({ length: 200 }, (_, n) => `Item ${n} was agreed. `).join('');
  before.save(text);
  embedder.before = () => {
    if (embedder.texts.length > 5) throw new Error('crash');
  };
  before.use({ embedder });
  await vi.waitUntil(() => before.store.env.logged.length && !before.search.busy(), 60_000);
  expect(before.search.pending()).toBe(1);
  before.search.close();
  before.store.db.close();

  embedder.before = () => undefined;
  await scratchSearch({ embedder }, scratchStore(before.store.env)).indexed();
  expect(embedder.texts.join('')).toBe(text);
});

test('a restored backup has the vectors of its own texts', async () => {
  const embedder = standInEmbedder();
  const { store, save, edit, indexed } = scratchSearch({ embedder });
  const id = save('Has a dog');
  await indexed();
  const elsewhere = scratchEnvironment();
  await store.db.backup(elsewhere.paths.store);
  edit(id, { content: 'Plays the cello' });
  await indexed();

  const restored = scratchStore(elsewhere);
  expect(restored.db.pragma('integrity_check', { simple: true })).toBe('ok');
  const { ids } = scratchSearch({ embedder }, restored);
  expect([await ids('pet'), await ids('music')]).toEqual([[id], []]);
});

test('erasing leaves the vector in no file', async () => {
  const wavy = (text) => Float32Array.from({ length: 64 }, (_, at) => Math.sin(at * text.length));
  const embedder = standInEmbedder({ embed: async (texts) => texts.map(wavy) });
  const { store, save, indexed } = scratchSearch({ embedder });
  const id = save('A secret of some length');
  for (let n = 0; n < 200; n++) save(`Note ${n}`);
  await indexed();
  const vector = scalar(store.db, 'SELECT vector FROM vector_passages WHERE memory_id = ?', id);
  const { home } = store.env.paths;
  const holders = () =>
    readdirSync(home).filter((name) => readFileSync(join(home, name)).includes(vector));
  expect(holders()).not.toEqual([]);
  await eraseMemories(store.db, [id]);
  expect(holders()).toEqual([]);
});
