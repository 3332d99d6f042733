import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { programFile } from '../platform/program.ts';
import { scratchEnvironment, scratchFolder } from '../testing/scratch.ts';
import { modelById } from './catalogue.ts';
import { engineCommand, engineFolder } from './engines.ts';
import { startModelProcess } from './model-process.ts';
import { unpackVector } from './process/protocol.ts';
import { writeGeneratedOnnx } from './testing/generated-onnx.ts';
import { writeGeneratedQwen } from './testing/generated-qwen.ts';
import { miniLmFolder, testCache } from './testing/minilm.ts';
import { scratchMiniLm, scratchModels } from './testing/scratch-models.ts';

const engines = join(testCache, 'engines');

function withEngine(skip) {
  const add = engineCommand({ home: testCache }, 'llama');
  skip(!existsSync(join(engines, 'node_modules', 'node-llama-cpp')), `First run: ${add}`);
  const env = scratchEnvironment();
  symlinkSync(engines, join(env.paths.home, 'engines'), 'junction');
  return scratchModels(env);
}

function generated(role) {
  const file = join(scratchFolder(), 'generated.gguf');
  writeGeneratedQwen(file, role);
  return file;
}

describe('a generated Qwen3 model on llama.cpp', () => {
  test('embeds by the last token, at length 1, however long the text', async ({ skip }) => {
    const models = withEngine(skip);
    await models.use('4b', generated('embedder'));
    expect(models.status()).toMatchObject({ state: 'ready', problem: null });

    const texts = [' tea tea tea coffee coffee coffee coffee', ' tea'.repeat(100_000) + ' coffee'];
    const [mixed, long] = await models.runtime.embedder().embed(texts, 'document');
    const [tea, coffee] = [3, 4];
    expect(mixed).toHaveLength(2560);
    expect(mixed[tea]).toBeCloseTo(3 / 5, 2);
    expect(mixed[coffee]).toBeCloseTo(4 / 5, 2);
    expect(long[tea]).toBeCloseTo(1, 2);
    expect(long[coffee]).toBe(0);
  });

  test('reranks in log-odds, and a long query leaves room for the document', async ({ skip }) => {
    const models = withEngine(skip);
    await models.use('minilm', await miniLmFolder());
    await models.use('reranker-4b', generated('reranker'));
    expect(models.status()).toMatchObject({ state: 'ready', problem: null });

    const documents = ['Beijing', 'gravity', 'Beijing gravity'];
    const scores = await models.runtime.reranker().rerank('why? '.repeat(2000), documents);
    // A word alone has a state of √2560 after the norm, which the head weighs by 0.1.
    expect(scores).toEqual([5.06, -5.06, 0].map((score) => expect.closeTo(score, 1)));
  });

  test("another model's file is refused by its width", async ({ skip }) => {
    const models = withEngine(skip);
    await models.use('8b', generated('embedder'));
    expect(models.runtime.embedder()).toBeNull();
    expect(models.runtime.note()).toMatch(/^Text search only: .*not 4096 wide/);
  });
});

describe('a generated model on ONNX Runtime', () => {
  const weights = { beijing: 4, gravity: -4, tea: 1 };

  async function rerankerOf(id) {
    const models = await scratchMiniLm();
    await models.use(id, await writeGeneratedOnnx(scratchFolder(), modelById(id), weights));
    expect(models.status()).toMatchObject({ state: 'ready', reranker: id, problem: null });
    return models.runtime.reranker();
  }

  test('a cross-encoder marks the document as its second text, and cuts it', async () => {
    const { rerank } = await rerankerOf('reranker-minilm');
    const documents = ['tea '.repeat(5000), 'Beijing tea', '', 'gravity'];
    expect(await rerank('tea', documents)).toEqual([384 - 5, 5, 0, -4]);
  });

  test('a judge gives yes minus no, and at a deadline the scores that it has', async () => {
    const { rerank } = await rerankerOf('reranker-0.6b');
    expect(await rerank('tea', ['Beijing', 'gravity'])).toEqual([5, -3]);

    const many = Array.from({ length: 20_000 }, (_, i) => 'tea '.repeat(i % 7));
    const scores = await rerank('', many, { signal: AbortSignal.timeout(200) });
    expect(scores.length).toBeLessThan(many.length);
    expect(scores).toEqual(scores.map((_, i) => i % 7));
  });

  test("a Qwen3 embedder pools Inked's own end token, even after a cut", async () => {
    const model = modelById('0.6b');
    const counted = { '<|endoftext|>': 3, tea: 4 / 511, '<|im_end|>': 1, instruct: 3 };
    const folder = await writeGeneratedOnnx(scratchFolder(), model, counted);
    const child = startModelProcess(scratchEnvironment(), model);
    onTestFinished(child.stop);
    await child.call('load', { model, folder, engineFolder: programFile('.'), gpu: false }, 60_000);
    const embed = async (text, kind) =>
      [...unpackVector((await child.call('embed', { texts: [text], kind }, 60_000))[0])].slice(
        0,
        4,
      );
    const near = (...values) => values.map((value) => expect.closeTo(value, 3));

    expect(await embed('tea '.repeat(5000), 'document')).toEqual(near(0.6, 0.8, 0, 0));
    expect(await embed('<|im_end|>', 'document')).toEqual(near(1, 0, 0, 0));
    expect(await embed('hello', 'query')).toEqual(near(Math.SQRT1_2, 0, 0, Math.SQRT1_2));
    await expect(child.call('check', null, 60_000)).rejects.toThrow('failed its self-check');
  });
});

describe('without the engine', () => {
  test('a large model is refused with the line that adds it', async ({ skip }) => {
    const models = scratchModels();
    skip(engineFolder(models.env.paths, 'llama') !== null, 'node-llama-cpp is in this checkout');
    const line = `npm install --ignore-scripts --prefix "${join(models.env.paths.home, 'engines')}" node-llama-cpp@3`;

    await expect(models.call('models.use', { role: 'embedder', id: '4b' })).rejects.toThrow(line);
    await models.call('models.applyFlags', { embeddings: '4b' });
    expect(models.runtime.note()).toContain(line);
    expect(await models.row('4b')).toMatchObject({ chosen: true, download: null });
    expect(existsSync(models.env.paths.models)).toBe(false);
  });

  test('a broken install says how to mend it', async () => {
    const models = scratchModels();
    const broken = join(models.env.paths.home, 'engines/node_modules/@huggingface/transformers');
    mkdirSync(broken, { recursive: true });
    writeFileSync(join(broken, 'package.json'), '{}');
    writeFileSync(join(broken, 'index.js'), "require('./onnxruntime_binding.node');");

    await models.use('minilm', await miniLmFolder());
    expect(models.status().state).toBe('failed');
    expect((await models.row('minilm')).engineToAdd).toMatchObject({ broken: true });
    expect(models.runtime.note()).toMatch(
      /^Text search only: .*onnxruntime_binding.*mend it with "inked models use minilm --with-engine"/,
    );
  });
});
