import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { programFile } from '../platform/program.ts';
import { scratchEnvironment, scratchFolder } from '../testing/scratch.ts';
import { modelById } from './catalogue.ts';
import { startModelProcess } from './model-process.ts';
import { dot } from './process/engine.ts';
import { unpackVector } from './process/protocol.ts';
import { writeGeneratedOnnx } from './testing/generated-onnx.ts';
import { miniLmFolder, realModelFolder } from './testing/minilm.ts';
import { modelProcesses } from './testing/processes.ts';

// Electron carries a Vulkan driver that runs on the CPU, so the GPU's buffers count as the
// process's memory. It shows wrong answers and leaks, but nothing about speed.
beforeEach(({ skip }) => {
  skip(process.platform !== 'linux', 'The software GPU is set up for Linux only');
  const electron = dirname(createRequire(import.meta.url)('electron'));
  const names = ['libvk_swiftshader.so', 'libvulkan.so.1', 'vk_swiftshader_icd.json'];
  skip(!existsSync(join(electron, names[0])), 'This Electron has no SwiftShader');
  const folder = scratchFolder();
  for (const name of names) copyFileSync(join(electron, name), join(folder, name));
  vi.stubEnv('LD_LIBRARY_PATH', folder);
  vi.stubEnv('VK_ICD_FILENAMES', join(folder, names[2]));
  return vi.unstubAllEnvs;
});

async function onWebGpu(model, folder) {
  const child = startModelProcess(scratchEnvironment(), model);
  onTestFinished(child.stop);
  const call = (name, input) => child.call(name, input, 100_000);
  const load = { model, folder, engineFolder: programFile('.'), gpu: true };
  expect(await call('load', load)).toEqual({ device: 'webgpu' });
  return call;
}

/** By how many megabytes the model process grows over `rounds`, once it is warm. */
async function growth(rounds, work) {
  const [pid] = modelProcesses();
  const megabytes = () =>
    Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1000;
  await work();
  await work();
  const before = megabytes();
  for (let round = 0; round < rounds; round++) await work();
  return megabytes() - before;
}

test('MiniLM gives its published cosines, in flat memory', async () => {
  const call = await onWebGpu(modelById('minilm'), await miniLmFolder());
  const texts = [
    'The weather is lovely today.',
    "It's so sunny outside!",
    'He drove to the stadium.',
  ];
  const grown = await growth(3, async () => {
    const vectors = await call('embed', { texts, kind: 'document' });
    const [weather, sunny, stadium] = vectors.map(unpackVector);
    expect([dot(weather, sunny), dot(weather, stadium), dot(sunny, stadium)]).toEqual(
      [0.666, 0.1046, 0.1411].map((cosine) => expect.closeTo(cosine, 1)),
    );
  });
  expect(grown).toBeLessThan(40);
});

test('the MiniLM reranker passes its self-check, in flat memory', async () => {
  const model = modelById('reranker-minilm');
  const call = await onWebGpu(model, await realModelFolder(model));
  expect(await growth(2, () => call('check', null))).toBeLessThan(40);
});

test("a judge's cache is freed after each run", async () => {
  const model = modelById('reranker-0.6b');
  const weights = { beijing: 4, gravity: -4, tea: 1 };
  const folder = await writeGeneratedOnnx(scratchFolder(), model, weights, { cacheWidth: 16_384 });
  const call = await onWebGpu(model, folder);
  // Each document's cache takes over 10 MB.
  const grown = await growth(8, async () => {
    const documents = ['Beijing', 'gravity'];
    expect(await call('rerank', { query: 'tea', documents })).toEqual([5, -3]);
  });
  expect(grown).toBeLessThan(60);
});
