import * as fs from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { modelById } from '../src-main/models/catalogue.ts';
import { expect, test } from './support/fixture.ts';

async function problems(inked) {
  const { code, stdout, stderr } = await inked.run(['doctor']);
  const lines = stdout.split('\n').filter((line) => line.startsWith('PROBLEM'));
  expect({ code, stderr }).toEqual({ code: lines.length ? 1 : 0, stderr: '' });
  expect(stdout).toMatch(/Runtime.*Folder.*Socket.*Store.*Backups.*Models.*Clients/s);
  return lines;
}

test('a new install and a used one are both well', async ({ inked }) => {
  expect(await problems(inked)).toEqual([]);
  fs.mkdirSync(join(inked.home, '.cursor'));
  await inked.run(['connect', 'cursor']);
  await inked.run(['write', 'Keeps bees']);
  const { code, stdout } = await inked.run(['doctor']);
  expect(code).toBe(0);
  expect(stdout).toContain('is whole, with 1 memory');
  expect(stdout).toContain('Cursor is connected');
});

test("says how to mend a client's config", async ({ inked }) => {
  const config = join(inked.home, '.cursor', 'mcp.json');
  fs.mkdirSync(join(inked.home, '.cursor'));
  fs.writeFileSync(config, '{ "mcpServers": ');
  expect(await problems(inked)).toEqual([expect.stringContaining(`${config} does not parse`)]);

  const original = { command: 'npx', args: ['@frgmt/inked'] };
  fs.writeFileSync(config, JSON.stringify({ mcpServers: { inked: original } }));
  expect(await problems(inked)).toEqual([expect.stringContaining('"inked connect cursor"')]);
  await inked.run(['connect', 'cursor']);
  expect(await problems(inked)).toEqual([]);
});

test('finds a chosen model that is missing or damaged, and bad settings', async ({ inked }) => {
  const folder = join(inked.data, 'models', 'minilm');
  fs.mkdirSync(folder, { recursive: true });
  const choice = { embedder: { id: 'minilm', admitted: true } };
  fs.writeFileSync(join(inked.data, 'models.json'), JSON.stringify(choice));
  fs.writeFileSync(join(inked.data, 'settings.json'), '{ theme');
  expect(await problems(inked)).toEqual([
    expect.stringContaining('settings.json does not parse'),
    expect.stringContaining('not installed; run "inked models install minilm"'),
  ]);

  const files = {};
  for (const name of modelById('minilm').files) {
    fs.mkdirSync(join(folder, name, '..'), { recursive: true });
    fs.writeFileSync(join(folder, name), 'rot');
    files[name] = { bytes: 3, sha256: '0'.repeat(64) };
  }
  fs.writeFileSync(join(folder, 'inked-model.json'), JSON.stringify({ files }));
  expect(await problems(inked)).toContainEqual(expect.stringContaining('is damaged; run'));
});

test('goes on when no host can start', async ({ inked }) => {
  fs.writeFileSync(inked.data, 'a file where the folder belongs');
  expect(await problems(inked)).toEqual([
    expect.stringMatching(/Folder .* is not a folder/),
    expect.stringMatching(/Socket .*could not start/),
  ]);
});

test('finds a store that others can read, and a stranger on the socket', async ({ inked }) => {
  test.skip(process.platform === 'win32', 'Windows has no file modes, and no socket file');
  await inked.run(['write', 'Keeps bees']);
  await inked.run(['stop']);
  fs.chmodSync(join(inked.data, 'inked.db'), 0o644);
  const stranger = createServer((socket) => socket.destroy());
  await new Promise((done) => stranger.listen(join(inked.data, 'inked.sock'), done));
  const found = await problems(inked).finally(() => stranger.close());
  expect(found).toEqual([
    expect.stringContaining('chmod 600'),
    expect.stringMatching(/Socket .*does not answer/),
  ]);
});
