import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { miniLmFolder } from '../../src-main/models/testing/minilm.ts';
import { test as base, createComputer, expect, idsIn } from '../support/fixture.ts';
import { peanutMemory, peanutQuestion } from '../support/sample-memories.ts';
import { shell } from './shell.ts';

const root = resolve(import.meta.dirname, '../..');

// Left alone, ONNX Runtime's install script downloads CUDA libraries, and so succeeds or fails
// with the network. These give it each outcome on any machine.
const scriptSucceeds = { ONNXRUNTIME_NODE_INSTALL: 'skip' };
const scriptFails = { ONNXRUNTIME_NODE_INSTALL: 'no-such-build' };

/** A computer whose `inked` is the one that npm installs under `prefix`. */
const test = base.extend({
  prefix: async ({}, use) => {
    const scratch = mkdtempSync(join(tmpdir(), 'inked-npm-'));
    mkdirSync(join(scratch, 'my tools'));
    await use(join(scratch, 'my tools'));
    rmSync(scratch, { recursive: true, force: true });
  },
  inked: async ({ prefix }, use) => {
    const [global, local] = ['bin', 'node_modules/.bin'].map((bin) => join(prefix, bin, 'inked'));
    const bridge = () => [existsSync(global) ? global : local];
    const computer = createComputer('home', { bridge });
    await use(computer);
    await computer.dispose();
  },
});

async function packInto(folder) {
  await shell(`npm pack --ignore-scripts --pack-destination "${folder}"`, root);
  return `./${readdirSync(folder)[0]}`;
}

const hasPackage = (prefix, name) =>
  readdirSync(prefix, { recursive: true }).some((path) =>
    path.endsWith(`node_modules/${name}/package.json`),
  );

async function expectSavesAndRecalls(inked) {
  const client = await inked.client();
  const id = await client.save(peanutMemory);
  expect(idsIn(await client.read('allergic'))).toEqual([id]);
  expect(idsIn((await inked.run(['read', 'peanuts'])).stdout)).toEqual([id]);
  expect(await inked.run(['doctor'])).toMatchObject({ code: 0 });
}

async function expectSearchesByMeaning(inked) {
  await inked.run(['models', 'install', 'minilm', '--from', await miniLmFolder()]);
  expect(await inked.run(['models', 'use', 'minilm'])).toMatchObject({ code: 0 });
  const client = await inked.client();
  await expect.poll(async () => idsIn(await client.read(peanutQuestion))).toEqual([1]);
}

test('from the tarball, it saves, recalls and runs a model', async ({ prefix, inked }) => {
  await shell(`npm install --global --prefix . ${await packInto(prefix)}`, prefix, scriptSucceeds);
  expect(hasPackage(prefix, 'onnxruntime-node')).toBe(true);
  expect(hasPackage(prefix, 'electron')).toBe(false);
  await expectSavesAndRecalls(inked);
  await expectSearchesByMeaning(inked);
});

test("it survives an engine's failing script, and the remedy works", async ({ prefix, inked }) => {
  await shell(`npm install --global --prefix . ${await packInto(prefix)}`, prefix, scriptFails);
  expect(hasPackage(prefix, 'onnxruntime-node')).toBe(false);
  await expectSavesAndRecalls(inked);

  const flagged = await inked.client({ args: ['--use-embeddings=minilm'] });
  const reply = await flagged.read('allergic');
  expect(idsIn(reply)).toEqual([1]);
  expect(reply).toContain('npm install');
  const refusal = await inked.run(['models', 'use', 'minilm']);
  expect(refusal.code).not.toBe(0);

  await shell(/npm install .*/.exec(refusal.stderr)[0], inked.home, scriptFails);
  await expectSearchesByMeaning(inked);
});

// Not with --global: npm then prepares the clone without its dev packages, whatever the project.
test('from a git URL, it saves and recalls', async ({ prefix, inked }) => {
  await shell(`npm install --prefix . "git+${pathToFileURL(root)}"`, prefix, scriptFails);
  expect(hasPackage(prefix, 'better-sqlite3')).toBe(true);
  expect(hasPackage(prefix, 'electron')).toBe(false);
  await expectSavesAndRecalls(inked);
});
