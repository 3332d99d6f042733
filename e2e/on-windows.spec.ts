// What only Windows does. Elsewhere, `npm run e2e:wine` runs it.
import * as fs from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { launcherCommand, refreshLauncher } from '../src-main/platform/launcher.ts';
import { dataPaths } from '../src-main/platform/paths.ts';
import { expect, idsIn, test } from './support/fixture.ts';

/** Node lets others replace a file that it has open. SQLite, like Excel, does not. */
async function whileHeld(path, work) {
  const db = new Database(path);
  try {
    if (path.endsWith('.db')) db.pragma('user_version');
    return await work();
  } finally {
    db.close();
  }
}

const held = (path) => ({
  code: 1,
  stderr: expect.stringMatching(new RegExp(`Another program has .*${path}.* open; close it`)),
});

test('a restore says that another program holds the store, and loses nothing', async ({
  inked,
}) => {
  await inked.run(['write', 'Keeps bees']);
  await inked.run(['backup']);
  await inked.run(['write', 'Plays the oboe']);
  const refusal = await whileHeld(join(inked.data, 'inked.db'), () => inked.run(['restore']));
  expect(refusal).toMatchObject(held('inked.db'));
  expect(idsIn((await inked.run(['read', 'ALL'])).stdout)).toEqual([2, 1]);
  expect((await inked.run(['restore'])).stdout).toContain('now holds 1 memory');
});

test('export and connect say that another program holds their file', async ({ inked }) => {
  fs.mkdirSync(join(inked.home, '.cursor'));
  for (const [name, args] of [
    ['all.csv', ['export', '-o', 'all.csv']],
    ['.cursor/mcp.json', ['connect', 'cursor']],
  ]) {
    const path = join(inked.home, name);
    fs.writeFileSync(path, '{}');
    expect(await whileHeld(path, () => inked.run(args))).toMatchObject(
      held(name.split('/').at(-1)),
    );
    expect(fs.readFileSync(path, 'utf8')).toBe('{}');
    expect((await inked.run(args)).code).toBe(0);
  }
});

test("an export never makes a file of a device's name", async ({ inked }) => {
  await inked.run(['write', 'Keeps bees']);
  const exportTo = (name) => inked.run(['export', '-o', name]);
  for (const name of ['NUL', 'nul:', '.\\nul']) {
    expect(await exportTo(name)).toEqual({ code: 0, stdout: '', stderr: '' });
  }
  expect((await exportTo('CON')).stdout).toContain('Keeps bees');
  for (const name of ['aux.json', 'COM1', 'at 10:30.json']) {
    expect((await exportTo(name)).stderr).toContain('choose another name');
  }
  expect(fs.readdirSync(inked.home)).toEqual(['.inked']);
});

test("the app's launcher serves a client, also after it was replaced while running", async ({
  inked,
}) => {
  const [root, resources] = [
    join(import.meta.dirname, '..'),
    join(inked.home, 'My apps', 'resources'),
  ];
  const node = join(resources, 'node', 'bin', 'node.exe');
  await fs.promises.cp(process.execPath, node);
  for (const name of [
    'dist',
    'node_modules/better-sqlite3/lib',
    'node_modules/better-sqlite3/package.json',
    'node_modules/better-sqlite3/prebuilds/win32-x64.node',
  ]) {
    await fs.promises.cp(join(root, name), join(resources, name), { recursive: true });
  }
  const paths = dataPaths({ INKED_HOME: inked.data });
  const { command, args } = launcherCommand(paths);
  refreshLauncher(paths, resources);
  const running = await inked.client({ bridge: [command, ...args] });
  fs.utimesSync(node, 1e9, 1e9);
  refreshLauncher(paths, resources);
  const id = await running.save('Keeps bees');
  const fresh = await inked.client({ bridge: [command, ...args] });
  expect(idsIn(await fresh.read('bees'))).toEqual([id]);
});
