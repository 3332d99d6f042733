import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { modelById } from '../catalogue.ts';
import { miniLmFolder, realModelFolder } from '../testing/minilm.ts';
import { scratchModels } from '../testing/scratch-models.ts';
import { standInHub } from '../testing/stand-in-hub.ts';
import { standInRegistry } from '../testing/stand-in-registry.ts';

async function useRegistry(...published) {
  const registry = await standInRegistry(...published);
  for (const [name, value] of Object.entries(registry.env)) vi.stubEnv(name, value);
  onTestFinished(() => [registry.close(), vi.unstubAllEnvs()]);
  return registry;
}

async function setUp() {
  const registry = await useRegistry('node-llama-cpp', '3.99.0');
  const hub = await standInHub({});
  hub.fault = () => true;
  onTestFinished(hub.close);
  const models = scratchModels();
  const asked = { override: true, withEngine: true, network: { endpoint: hub.url } };
  return {
    registry,
    hub,
    models,
    choose: (id, role = 'embedder') => models.call('models.use', { role, id, ...asked }),
    engines: () => readdirSync(join(models.env.paths.home, 'engines')),
  };
}

const download = async (models, id) => (await models.row(id)).download;

test('npm installs the engine once, and then the models download', async () => {
  const { registry, hub, models, choose, engines } = await setUp();
  expect((await models.row('4b')).engineToAdd).toMatchObject({ broken: false });
  await choose('4b');
  await choose('reranker-4b', 'reranker');
  expect(await download(models, '4b')).toMatchObject({ state: 'engine' });
  expect(models.status()).toMatchObject({ state: 'downloading', problem: null });
  expect(hub.requests).toEqual([]);

  await models.until(() => hub.requests.length).toBe(2);
  expect(await models.row('8b')).toMatchObject({ engineToAdd: null, engineMissing: null });
  expect(engines()).toEqual(['inked-llama']);
  expect(registry.requests).toHaveLength(2);
});

test('a refusal is explained and leaves nothing, and a later host can try again', async () => {
  const { registry, hub, models: first, choose, engines } = await setUp();
  registry.fault = (response) => response.writeHead(403).end('{}');
  await choose('4b');
  await first.until(() => first.status().problem).toMatch(/engine could not be installed.*E403/);
  expect([engines(), hub.requests]).toEqual([[], []]);

  await first.close();
  registry.fault = () => false;
  const models = scratchModels(first.env);
  await models.call('models.retry');
  await models.until(() => hub.requests.length).toBe(1);
});

test('cancelling ends npm and leaves nothing, not even the choice', async () => {
  const { registry, models, choose, engines } = await setUp();
  registry.fault = () => true;
  await choose('4b');
  await models.until(() => registry.requests.length).toBeGreaterThan(0);
  await models.call('models.cancel', { id: '4b' });
  expect(engines()).toEqual([]);
  expect(models.status()).toMatchObject({ state: 'text', embedder: null });
  expect(await download(models, '4b')).toBeNull();
});

test("a broken engine is mended for both models, and the user's own copy stays", async () => {
  const name = '@huggingface/transformers';
  const real = createRequire(import.meta.url).resolve(name);
  await useRegistry(name, '4.99.0', `module.exports = require(${JSON.stringify(real)});`);
  const models = scratchModels();
  const broken = join(models.env.paths.home, 'engines', 'node_modules', name);
  mkdirSync(broken, { recursive: true });
  writeFileSync(join(broken, 'package.json'), '{}');
  await models.call('models.forceCpu', { force: true });
  await models.use('minilm', await miniLmFolder());
  await models.use('reranker-minilm', await realModelFolder(modelById('reranker-minilm')));
  await models.until(models.busy).toBe(false);
  expect(models.status().state).toBe('failed');

  await models.call('models.use', { role: 'embedder', id: 'minilm', withEngine: true });
  await models
    .until(() => models.status())
    .toMatchObject({ state: 'ready', inUse: ['minilm', 'reranker-minilm'], problem: null });
  expect(existsSync(broken)).toBe(true);
});
