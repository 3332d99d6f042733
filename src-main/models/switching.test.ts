import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { modelById } from './catalogue.ts';
import * as computer from './computer.ts';
import { defaultTimings } from './supervisor.ts';
import { miniLmFiles, miniLmFolder } from './testing/minilm.ts';
import { modelProcesses } from './testing/processes.ts';
import { scratchModels } from './testing/scratch-models.ts';
import { standInHub } from './testing/stand-in-hub.ts';

const timings = { ...defaultTimings, retryMs: [], stallMs: 300 };
const next = 'multilingual';
// MiniLM's weights serve as the next model too, so that it really loads.
modelById(next).pooling = 'mean';

const answering = (models) => models.runtime.embedder()?.fingerprint.split(':')[0] ?? null;

/** MiniLM is in use, and a Hub of the test's own has the next model. */
async function setUp(change = {}) {
  const hub = await standInHub({ ...(await miniLmFiles()), ...change });
  onTestFinished(hub.close);
  const models = scratchModels(undefined, timings);
  await models.call('models.forceCpu', { force: true });
  await models.use('minilm', await miniLmFolder());
  const seen = new Set();
  models.env.subscribe(() => seen.add(answering(models)));
  const network = { endpoint: hub.url };
  const choose = () => models.call('models.use', { role: 'embedder', id: next, network });
  return { hub, models, choose, network, seen };
}

async function restart(models) {
  await models.close();
  return scratchModels(models.env, timings);
}

test('the working model serves through a stall, a pause, a failure and a restart', async () => {
  const { hub, models: first, choose, seen } = await setUp();
  hub.fault = () => true;
  await choose();
  expect(first.status()).toMatchObject({ state: 'downloading', embedder: next, inUse: ['minilm'] });
  expect(first.runtime.note()).toBeNull();
  await first.until(first.runtime.note).toMatch(/^MiniLM stays in use\. .* has stalled/);
  await first.call('models.pause', { id: next });
  expect(first.status()).toMatchObject({ state: 'ready', embedder: 'minilm' });
  expect(await first.row('minilm')).toMatchObject({ chosen: false, inUse: true });

  hub.fault = ({ response }) => response.writeHead(403).end();
  await first.call('models.install', { id: next });
  await first.until(() => first.status().problem).toMatch(/^MiniLM stays in use\. .*error 403/);
  expect(seen).toEqual(new Set(['minilm']));

  const models = await restart(first);
  expect(await models.runtime.embedder().embed(['tea'], 'query')).toHaveLength(1);
  const later = [];
  models.env.subscribe(() => later.push(answering(models)));
  hub.fault = () => false;
  await models.call('models.retry');
  await models.until(() => answering(models)).toBe(next);
  expect(new Set(later)).toEqual(new Set(['minilm', next]));
  expect(models.status()).toMatchObject({ state: 'ready', inUse: [next], problem: null });
  await models.until(() => modelProcesses().length).toBe(1);
  expect(answering(await restart(models))).toBe(next);
});

const broken = { 'onnx/model_quantized.onnx': Buffer.alloc(1000, 8) };

test.each(['models.cancel', 'models.remove'])(
  'a model that does not load never takes over, and %s gives it up',
  async (operation) => {
    const { models: first, choose, seen } = await setUp(broken);
    await choose();
    await first.until(() => first.status().problem).toMatch(/^MiniLM stays in use.*keeps failing/);
    expect(first.status()).toMatchObject({ state: 'ready', embedder: 'minilm', device: 'cpu' });
    expect(seen).toEqual(new Set(['minilm']));

    const models = await restart(first);
    expect(answering(models)).toBe('minilm');
    await models.call(operation, { id: next });
    expect(models.status()).toMatchObject({ state: 'ready', embedder: 'minilm', problem: null });
    expect(await models.row('minilm')).toMatchObject({ chosen: true, inUse: true });
  },
);

test('the working model leaves the memory to a new one that needs it, and comes back', async () => {
  const { models, choose, seen } = await setUp(broken);
  const spy = vi.spyOn(computer, 'thisComputer').mockReturnValue({ total: 8e9, free: 700e6 });
  onTestFinished(() => spy.mockRestore());
  await choose();
  await models.until(() => models.status().problem).toMatch(/^MiniLM stays in use.*keeps failing/);
  expect(seen).toEqual(new Set(['minilm', null]));
  expect(await models.runtime.embedder().embed(['tea'], 'query')).toHaveLength(1);
});

test('a third choice, or a flag that is too large, still leaves the working model', async () => {
  const { hub, models, choose, network, seen } = await setUp();
  hub.fault = () => true;
  await choose();
  const spy = vi.spyOn(computer, 'thisComputer').mockReturnValue({ total: 8e9, free: 1e9 });
  onTestFinished(() => spy.mockRestore());
  await models.call('models.applyFlags', { embeddings: '0.6b', network });
  expect(models.runtime.note()).toMatch(/^MiniLM stays in use\. .*too large/);
  expect(seen).toEqual(new Set(['minilm']));

  await models.call('models.remove', { id: 'minilm' });
  expect(models.status()).toMatchObject({ state: 'text', inUse: [] });
});

test('a switch that release 2.0.0 finished is not taken up again', async () => {
  const { models: first } = await setUp();
  await first.use(next, await miniLmFolder());
  await first.close();
  const file = join(first.env.paths.home, 'models.json');
  const saved = JSON.parse(readFileSync(file, 'utf8'));
  const embedder = { id: next, admitted: true, replaced: 'minilm' };
  writeFileSync(file, JSON.stringify({ ...saved, embedder }));
  const models = scratchModels(first.env);
  expect(answering(models)).toBe(next);

  // And one that it left in the middle is served meanwhile.
  rmSync(join(first.env.paths.models, next), { recursive: true });
  expect(answering(await restart(models))).toBe('minilm');
});
