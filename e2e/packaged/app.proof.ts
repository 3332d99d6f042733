import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { writeGeneratedQwen } from '../../src-main/models/testing/generated-qwen.ts';
import { installExtension } from '../support/extension.ts';
import { expect, idsIn, packaged, packagedPrograms, test } from '../support/fixture.ts';
import { peanutMemory, peanutQuestion } from '../support/sample-memories.ts';

/** The archive's own files. In `packaged`, the inspect fuse is on for Playwright. */
const shipped = process.env.INKED_SHIPPED;

test.setTimeout(400_000);

const statusOf = (inked) => expect.poll(inked.status, { timeout: 300_000 });

function cursorsBridge(inked) {
  const config = JSON.parse(fs.readFileSync(join(inked.home, '.cursor', 'mcp.json'), 'utf8'));
  return [config.mcpServers.inked.command, ...config.mcpServers.inked.args];
}

/** Opens the app as a user does, with nothing attached. Gives the function that ends it. */
async function open(inked, folder, args = []) {
  const [command, ...first] = packagedPrograms(folder).app();
  const app = spawn(command, [...first, ...args], { env: inked.env, stdio: 'ignore' });
  const ended = once(app, 'exit');
  await Promise.race([
    statusOf(inked).toMatchObject({ host: 'app', pid: app.pid }),
    ended.then((how) => Promise.reject(new Error(`The app ended at once: ${how}`))),
  ]);
  return () => app.kill() && ended;
}

test('this run is not root, in a path with spaces, and finds no Node', async ({ inked }) => {
  expect(process.getuid()).not.toBe(0);
  expect(packaged).toContain(' ');
  expect(() => execFileSync('/bin/sh', ['-c', 'command -v node'], { env: inked.env })).toThrow();
  expect((await inked.run(['doctor'])).stdout).toContain(`${packaged}/resources/node/bin/node`);
});

test('the fuses are hardened', async () => {
  const wire = await getCurrentFuseWire(join(shipped, 'inked-desktop'));
  const wanted = {
    RunAsNode: '0',
    EnableNodeOptionsEnvironmentVariable: '0',
    EnableNodeCliInspectArguments: '0',
    GrantFileProtocolExtraPrivileges: '0',
    OnlyLoadAppFromAsar: '1',
    EnableEmbeddedAsarIntegrityValidation: '1',
  };
  const stateOf = (name) => [name, String.fromCharCode(wire[FuseV1Options[name]])];
  expect(Object.fromEntries(Object.keys(wanted).map(stateOf))).toEqual(wanted);
});

test("it holds only this system's binaries, and Node's libraries", () => {
  const files = fs.readdirSync(join(shipped, 'resources'), { recursive: true });
  const otherArch = process.arch === 'x64' ? 'arm64' : 'x64';
  const foreign = new RegExp(`[-_]cuda|darwin|win32|musl|${otherArch}`, 'i');
  const binaries = files.filter((path) => /\.(node|so[.\d]*|dll|dylib|exe)$/.test(path));
  expect(binaries).toContainEqual(expect.stringMatching(/libonnxruntime/));
  expect(binaries).toContainEqual(expect.stringMatching(/llama-addon/));
  expect(binaries.filter((path) => foreign.test(path))).toEqual([]);
  expect(files).not.toContain('node_modules/onnxruntime-web');

  const loaded = execFileSync('ldd', [join(shipped, 'resources/node/bin/node')]).toString();
  const paths = [...loaded.matchAll(/=> (.*)/g)].map((match) => match[1]);
  const fromElsewhere = (path) => !path.startsWith(shipped) && !/^\/(usr\/)?lib/.test(path);
  expect(paths.filter(fromElsewhere)).toEqual([]);
});

test('connect, save, recall, download a model and search by meaning', async ({ inked }) => {
  const { app, call } = await inked.launch();
  await call('clients.connect', { id: 'cursor', preview: false });
  const cursor = await inked.client({ name: 'cursor-vscode', bridge: cursorsBridge(inked) });
  const id = await cursor.save(peanutMemory);
  expect(idsIn(await cursor.read('allergic'))).toEqual([id]);
  expect(idsIn(await cursor.read(peanutQuestion))).toEqual([]);

  expect(await inked.run(['models', 'use', 'minilm'])).toMatchObject({ code: 0 });
  await statusOf(inked).toMatchObject({ host: 'app', search: { state: 'ready', pending: 0 } });
  expect(idsIn(await cursor.read(peanutQuestion))).toEqual([id]);

  await app.close();
  await expect.poll(async () => idsIn(await cursor.read(peanutQuestion))).toEqual([id]);
  expect((await inked.status()).host).toBe('windowless');
});

test("a large model's engine runs on the Node that the app carries", async ({ inked }) => {
  const file = join(inked.home, 'generated.gguf');
  writeGeneratedQwen(file, 'embedder');
  await inked.launch({ args: ['--hidden'], window: false });
  await statusOf(inked).toMatchObject({ host: 'app' });
  await inked.run(['write', 'Likes tea']);
  await inked.run(['models', 'install', '4b', '--from', file, '--force']);
  expect(await inked.run(['models', 'use', '4b', '--force'])).toMatchObject({ code: 0 });
  await statusOf(inked).toMatchObject({ search: { state: 'ready', embedder: '4b', pending: 0 } });
});

test("a client's config outlasts an update and a move of the app", async ({ inked }) => {
  const [before, after] = ['Downloads', "Ann's Apps"].map((name) => join(inked.home, name));
  const unpack = () => execFileSync('cp', ['-al', shipped, before]);
  const inCursor = async (work) => {
    const cursor = await inked.client({ bridge: cursorsBridge(inked) });
    await work(cursor);
    await cursor.close();
    await inked.run(['stop']);
  };
  unpack();
  execFileSync(join(before, 'resources/inked'), ['connect', 'cursor'], { env: inked.env });
  await inCursor((cursor) => cursor.save('Likes tea'));

  fs.rmSync(before, { recursive: true });
  unpack();
  await inCursor(async (cursor) => expect(await cursor.read('tea')).toContain('Likes tea'));

  fs.renameSync(before, after);
  const quit = await open(inked, after);
  await quit();
  await inCursor(async (cursor) => expect(await cursor.read('tea')).toContain('Likes tea'));
});

test("the extension starts the installed app's host, on the app's Node", async ({ inked }) => {
  const { args } = await installExtension(inked.home);
  const quit = await open(inked, shipped, ['--hidden']);
  await quit();

  const claude = await inked.client({ bridge: [process.execPath, ...args] });
  await claude.save('Likes tea');
  expect(await claude.read('tea')).toContain('Likes tea');
  const { host, pid } = await inked.status();
  expect(host).toBe('windowless');
  expect(fs.readFileSync(`/proc/${pid}/cmdline`, 'utf8').split('\0')[0]).toBe(
    join(shipped, 'resources/node/bin/node'),
  );
});
