import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { InkedError } from '../api/errors.ts';
import { scratchEnvironment } from '../testing/scratch.ts';
import { catalogue } from './catalogue.ts';
import * as computer from './computer.ts';
import { checkModelFlags, flagOf } from './flags.ts';
import { scratchModels } from './testing/scratch-models.ts';
import { standInHub } from './testing/stand-in-hub.ts';

test('the flags and model names are these, for good', () => {
  expect(Object.fromEntries(catalogue.map((model) => [model.id, flagOf(model)]))).toEqual({
    minilm: '--use-embeddings=minilm',
    multilingual: '--use-embeddings=multilingual',
    '0.6b': '--use-embeddings',
    '4b': '--use-embeddings=4b',
    '8b': '--use-embeddings=8b',
    'reranker-minilm': '--use-reranking=minilm',
    'reranker-0.6b': '--use-reranking',
    'reranker-4b': '--use-reranking=4b',
  });
});

test('values take any letter case, and a mistake says what to do', () => {
  const ids = checkModelFlags({ embeddings: '8B', reranking: 'MiniLM' }).map(({ id }) => id);
  expect(ids).toEqual(['8b', 'reranker-minilm']);
  expect(() => checkModelFlags({ reranking: '0.6b' })).toThrow('add --use-embeddings');
  expect(() => checkModelFlags({ embeddings: '4b', reranking: '8b' })).toThrow(
    '--use-reranking has no value "8b"; use one of minilm, 0.6b, 4b',
  );
});

test('any other value is a plain error', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (embeddings) => {
      fc.pre(!catalogue.some(({ flagValue }) => flagValue === embeddings.trim().toLowerCase()));
      expect(() => checkModelFlags({ embeddings })).toThrow(InkedError);
    }),
  );
});

describe('when a bridge connects', () => {
  /** Its Hub never answers, so that a chosen model stays downloading. */
  async function setUp(freeRam = 64e9) {
    const spy = vi.spyOn(computer, 'thisComputer');
    const setFreeRam = (free) => spy.mockReturnValue({ total: 64e9, free, english: true });
    setFreeRam(freeRam);
    const hub = await standInHub({});
    hub.fault = () => true;
    onTestFinished(() => {
      hub.close();
      spy.mockRestore();
    });
    const network = { endpoint: hub.url };
    const wrap = (models) => ({
      ...models,
      connect: (client, flags) => models.call('models.applyFlags', { ...flags, network }, client),
      choose: (id, override) =>
        models.call('models.use', { role: 'embedder', id, override, network }),
      async restart() {
        await models.close();
        return wrap(scratchModels(models.env));
      },
    });
    return { hub, setFreeRam, models: wrap(scratchModels()) };
  }

  test('no flag changes nothing and writes nothing', async () => {
    const { models } = await setUp();
    await models.connect('claude', {});
    expect(models.status()).toMatchObject({ state: 'text', embedder: null, problem: null });
    expect(models.runtime.note()).toBeNull();
    expect(existsSync(join(models.env.paths.home, 'models.json'))).toBe(false);
    expect(existsSync(models.env.paths.models)).toBe(false);
  });

  test('two clients cannot flip the model, nor a restart undo a later choice', async () => {
    let { models } = await setUp();
    await models.connect('claude', { embeddings: 'minilm', reranking: 'minilm' });
    await models.connect('cursor', { embeddings: 'multilingual' });
    await models.connect('claude', { embeddings: 'minilm', reranking: 'minilm' });
    expect(models.status()).toMatchObject({
      state: 'downloading',
      embedder: 'multilingual',
      reranker: 'reranker-minilm',
    });

    await models.choose(null);
    models = await models.restart();
    await models.connect('cursor', { embeddings: 'multilingual' });
    await models.connect('claude', { embeddings: 'minilm', reranking: '0.6b' });
    expect(models.status()).toMatchObject({ state: 'text', embedder: null, reranker: null });

    await models.connect('cursor', { embeddings: '0.6b' });
    expect(models.status().embedder).toBe('0.6b');
  });

  test('a model that is too large stays on text search, says why, and waits for room', async () => {
    const { models, setFreeRam } = await setUp(2e9);
    await models.connect('claude', { embeddings: '0.6b', reranking: 'minilm' });
    expect(models.status()).toMatchObject({ state: 'text', embedder: '0.6b' });
    expect(models.runtime.note()).toMatch(/^Text search only: .*too large.* 2\.0 GB is free/);
    expect(models.busy()).toBe(false);
    expect(await models.row('0.6b')).toMatchObject({ chosen: true, heldBack: true });

    setFreeRam(16e9);
    await models.connect('claude', { embeddings: '0.6b', reranking: 'minilm' });
    expect(models.status().state).toBe('downloading');
  });

  test('choosing a model that is too large needs an override', async () => {
    const { models } = await setUp(2e9);
    await expect(models.choose('0.6b')).rejects.toMatchObject({ code: 'too-large' });
    expect(models.status().embedder).toBeNull();
    await models.choose('0.6b', true);
    expect((await models.restart()).status().state).toBe('downloading');
  });

  test('a download that failed is tried again', async () => {
    const { models, hub } = await setUp();
    hub.fault = ({ response }) => response.writeHead(403).end();
    await models.connect('claude', { embeddings: 'minilm' });
    await models.until(() => models.status().state).toBe('failed');
    expect(models.runtime.note()).toMatch(/^Text search only: .*MiniLM.*error 403/);
    await models.connect('claude', { embeddings: 'minilm' });
    expect(models.status().state).toBe('downloading');
  });
});

test('a reranker needs an embedder, and a model its own role', async () => {
  const { call } = scratchModels();
  const use = (role, id) => call('models.use', { role, id });
  await expect(use('reranker', 'reranker-minilm')).rejects.toThrow('embedding model first');
  await expect(use('reranker', 'minilm')).rejects.toThrow('cannot be the reranker');
  await expect(use('embedder', '../backups')).rejects.toThrow('There is no model');
});

test.each(['{"embedder":', '{"embedder":{"id":"from-a-later-version","admitted":true}}'])(
  'saved choices of %s leave text search',
  (saved) => {
    const env = scratchEnvironment();
    writeFileSync(join(env.paths.home, 'models.json'), saved);
    expect(scratchModels(env).status()).toMatchObject({ state: 'text', embedder: null });
  },
);
