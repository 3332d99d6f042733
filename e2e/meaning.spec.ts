import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { miniLmFolder } from '../src-main/models/testing/minilm.ts';
import { modelProcesses } from '../src-main/models/testing/processes.ts';
import { expect, idsIn, test } from './support/fixture.ts';
import { peanutMemory, peanutQuestion, sampleMemories } from './support/sample-memories.ts';

test.setTimeout(400_000);

const searchStatus = (inked) =>
  expect.poll(async () => (await inked.status()).search, { timeout: 300_000, intervals: [1000] });

test('a flag downloads MiniLM, and a question finds a memory that shares no word with it', async ({
  inked,
}) => {
  const plain = await inked.client();
  const peanuts = await plain.save(peanutMemory);
  for (const memory of sampleMemories) await plain.save(memory);
  expect(idsIn(await plain.read(peanutQuestion))).not.toContain(peanuts);

  const client = await inked.client({ name: 'flagged', args: ['--use-embeddings=minilm'] });
  // Words answer while the model is on its way.
  expect(idsIn(await client.read('peanuts'))).toEqual([peanuts]);
  await searchStatus(inked).toMatchObject({ state: 'ready', embedder: 'minilm', pending: 0 });
  expect((await inked.status()).host).toBe('windowless');
  expect(idsIn(await client.read(peanutQuestion))[0]).toBe(peanuts);
  expect(idsIn(await client.read('quantum chromodynamics lattice'))).toEqual([]);

  const heights = await client.save('Is terrified of heights');
  expect(idsIn(await client.read('any phobias?'))).toContain(heights);
});

test('killing the model process in the middle of indexing loses nothing', async ({ inked }) => {
  const texts = ['once', 'these days', 'they say', 'as before', 'still'].flatMap((ending) =>
    sampleMemories.map((memory) => `${memory}, ${ending}`),
  );
  const client = await inked.client();
  // The oldest memory is the last to be indexed.
  const peanuts = await client.save(peanutMemory);
  const file = join(inked.home, 'memories.json');
  const memories = texts.map((content) => ({ content }));
  writeFileSync(file, JSON.stringify({ format: 'inked', version: 1, memories }));
  expect(await inked.run(['import', file])).toMatchObject({ code: 0 });
  await inked.run(['models', 'install', 'minilm', '--from', await miniLmFolder()]);
  const { pid } = await inked.status();
  const store = new Database(join(inked.data, 'inked.db'), { readonly: true });
  const vectors = store.prepare(
    'SELECT count(*) AS passages, count(DISTINCT memory_id) AS memories FROM vector_passages',
  );

  const using = inked.run(['models', 'use', 'minilm']);
  await expect
    .poll(() => vectors.get().passages, { timeout: 120_000, intervals: [10] })
    .toBeGreaterThan(0);
  process.kill(modelProcesses(pid)[0], 'SIGKILL');
  expect(vectors.get().passages).toBeLessThan(texts.length);
  await using;

  expect(idsIn(await client.read('allergic'))[0]).toBe(peanuts);
  await client.save('Saved while the model was down');
  await searchStatus(inked).toMatchObject({ state: 'ready', pending: 0 });
  expect(vectors.get()).toEqual({ passages: texts.length + 2, memories: texts.length + 2 });
  expect(idsIn(await client.read(peanutQuestion))).toContain(peanuts);
  expect((await inked.status()).pid).toBe(pid);
  store.close();
});
