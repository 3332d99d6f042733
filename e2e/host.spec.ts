import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createInterface } from 'node:readline';
import { expect, idsIn, isAlive, programs, test } from './support/fixture.ts';
import { keepWriting } from './support/writers.ts';

/** Live windowless hosts of one data folder. */
function hostsOf(data) {
  return fs.readdirSync('/proc').filter((pid) => {
    try {
      const holds = (file, text) => fs.readFileSync(`/proc/${pid}/${file}`, 'utf8').includes(text);
      return holds('cmdline', 'host.cjs') && holds('environ', `INKED_HOME=${data}\0`);
    } catch {
      return false;
    }
  });
}

function rawBridge(inked) {
  const [command, ...args] = programs.bridge();
  const child = spawn(command, args, { env: inked.env });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return { child, next: async () => JSON.parse((await lines.next()).value) };
}

test('eight clients write while the host is killed ten times', async ({ inked }) => {
  const writers = await keepWriting(inked, 8);
  const killed = new Set();
  while (killed.size < 10) {
    await writers.progress();
    const { pid } = await inked.status();
    if (!pid || killed.has(pid)) continue;
    process.kill(pid, 'SIGKILL');
    killed.add(pid);
  }
  await writers.progress();
  await writers.stopAndVerify();
});

test('ten first calls at once all succeed and leave one host', async ({ inked }) => {
  const clients = await Promise.all(Array.from({ length: 10 }, () => inked.client()));
  const ids = await Promise.all(clients.map((client, n) => client.save(`Fact number ${n}`)));
  expect(ids.sort((a, b) => a - b)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  const status = await inked.status();
  expect(status).toMatchObject({ running: true, host: 'windowless', memories: 10 });
  if (process.platform === 'linux')
    await expect.poll(() => hostsOf(inked.data)).toEqual([`${status.pid}`]);
});

test.describe('in a home of 150 characters that are not ASCII', () => {
  // On Windows, Node cannot name a home of more than 260 bytes.
  const part = 'ñandú 猫 '.repeat(process.platform === 'win32' ? 6 : 9);
  test.use({ homeName: `${part}/${part}fin` });

  test('it works with only HOME and PATH, over a stale socket', async ({ inked }) => {
    const env = Object.fromEntries(
      Object.keys(inked.env)
        .filter((name) => !/^(HOME|PATH|USERPROFILE|SystemRoot)$/i.test(name))
        .map((name) => [name, undefined]),
    );
    expect(await inked.run(['write', 'Plays the oboe'], { env })).toEqual({
      code: 0,
      stdout: 'Saved as ID: 1\n',
      stderr: '',
    });
    process.kill((await inked.status()).pid, 'SIGKILL');
    if (process.platform !== 'win32')
      expect(fs.statSync(join(inked.data, 'inked.sock')).isSocket()).toBe(true);
    expect(idsIn(await (await inked.client()).read('oboe'))).toEqual([1]);
  });
});

test('the data is private, and the log holds no memory', async ({ inked }) => {
  const client = await inked.client();
  await client.save('Keeps the spare key under the marmot');
  await client.call('write', { sTool: 'UPDATE', id: 99, content: 'marmot' });
  const files = fs.readdirSync(inked.data, { recursive: true });
  expect(files).toEqual(expect.arrayContaining(['inked.db', 'inked.db-wal', 'secret']));
  for (const name of ['.', ...files]) {
    const stats = fs.statSync(join(inked.data, name), { throwIfNoEntry: false });
    if (stats && process.platform !== 'win32')
      expect(stats.mode & 0o777, name).toBe(stats.isDirectory() ? 0o700 : 0o600);
    if (name.endsWith('.log'))
      expect(fs.readFileSync(join(inked.data, name), 'utf8')).not.toContain('marmot');
  }
});

test('the windowless host stays for its clients, and leaves after the last', async ({ inked }) => {
  const client = await inked.client({ env: { INKED_IDLE_SECONDS: '0.5' } });
  await client.save('Plays the oboe');
  const { pid } = await inked.status();
  await sleep(1500);
  expect((await inked.status()).pid).toBe(pid);
  await client.close();
  await expect.poll(() => isAlive(pid), { timeout: 60_000 }).toBe(false);
});

test('a deleted socket and secret come back', async ({ inked }) => {
  await inked.run(['write', 'Plays the oboe']);
  const { pid } = await inked.status();
  for (const name of ['inked.sock', 'secret']) fs.rmSync(join(inked.data, name), { force: true });
  expect((await inked.run(['read', 'oboe'])).stdout).toContain('Plays the oboe');
  expect((await inked.status()).pid).toBe(pid);
});

test('a folder that cannot be used gets a sentence', async ({ inked }) => {
  fs.writeFileSync(inked.data, 'a file where the folder belongs');
  const { text, isError } = await (await inked.client()).call('read', { search: 'ALL' });
  expect(isError).toBe(true);
  expect(text).toMatch(/^Inked could not start in .*\.inked.*"inked doctor"\.$/);
});

test('on a Node older than 22, the bridge and the host say so', async ({ inked }) => {
  const script = join(inked.home, 'old-node.cjs');
  fs.writeFileSync(
    script,
    `Object.defineProperty(process.versions, 'node', { value: '20.19.0' });`,
  );
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(script)}` };
  const sentence = /^Inked needs Node 22 or newer, and this is Node 20\.19\.0/;
  expect((await (await inked.client({ env })).call('read', { search: 'ALL' })).text).toMatch(
    sentence,
  );
  expect(await inked.run(['write', 'x'], { env })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(sentence),
  });
});

test('the bridge answers bad lines, finishes its calls, and exits when its input ends', async ({
  inked,
}) => {
  const { child, next } = rawBridge(inked);
  const exited = once(child, 'exit');
  const request = (id, method, params) =>
    `${JSON.stringify({ jsonrpc: '2.0', id, method, params })}\n`;
  child.stdin.write('not json\n');
  expect((await next()).error.code).toBe(-32700);
  child.stdin.write(request(1, 'server/discover'));
  expect(await next()).toMatchObject({ id: 1, error: { code: -32601 } });
  child.stdin.end(
    request(2, 'tools/call', { name: 'write', arguments: { sTool: 'NEW', content: 'Last words' } }),
  );
  expect((await next()).result.content[0].text).toBe('Saved as ID: 1');
  expect(await exited).toEqual([0, null]);
});

test('the bridge exits when its parent dies, though its input stays open', async ({ inked }) => {
  const script = `const [command, ...args] = ${JSON.stringify(programs.bridge())};
    require('child_process').spawn(command, args, { stdio: [3, 1, 2] });`;
  const parent = spawn(process.execPath, ['-e', script], {
    env: inked.env,
    stdio: ['ignore', 'pipe', 'ignore', 'pipe'],
  });
  parent.stdio[3].write('{"jsonrpc":"2.0","id":1,"method":"ping"}\n');
  await once(parent.stdout, 'data');
  parent.kill('SIGKILL');
  // The bridge holds the other end of this pipe for as long as it lives.
  await once(parent.stdout.resume(), 'end');
  expect(parent.stdout.readableEnded).toBe(true);
});

test('status and stop tell the truth about a suspended host', async ({ inked }) => {
  test.skip(process.platform === 'win32', 'Windows has no SIGSTOP');
  await inked.client().then((client) => client.save('Keeps bees'));
  const { pid } = await inked.status();
  process.kill(pid, 'SIGSTOP');
  const commands = [['status'], ['stop'], ['status', '--json']];
  const [status, stop, json] = await Promise.all(commands.map((args) => inked.run(args))).finally(
    () => process.kill(pid, 'SIGCONT'),
  );
  expect([status.code, stop.code, json.code]).toEqual([1, 1, 1]);
  expect(status.stderr).toContain(`running (pid ${pid}) but does not answer`);
  expect(stop.stderr).toContain('Nothing was stopped');
  expect(JSON.parse(json.stdout)).toMatchObject({ running: true, answering: false, pid });
  expect(await inked.status()).toMatchObject({ pid, memories: 1 });
});

test("a new store in a folder of the user's is announced, and their files stay", async ({
  inked,
}) => {
  const folder = join(inked.home, 'disk');
  const names = ['secret', 'transfer/notes.txt', 'transfer/2024-taxes/a.pdf', 'store-draft-1.md'];
  fs.mkdirSync(join(folder, 'transfer/2024-taxes'), { recursive: true });
  for (const name of names) fs.writeFileSync(join(folder, name), 'mine');
  fs.writeFileSync(join(folder, 'store.json'), '{"shop":"mine"}');
  const run = (...args) => inked.run(args, { env: { INKED_HOME: folder } });
  try {
    const said = `made a new store in ${folder}`;
    expect((await run('read', 'ALL')).stderr).toContain(said);
    expect((await run('read', '--brief')).stdout).toContain(said);
    expect(await run('write', 'Keeps bees')).toMatchObject({ code: 0, stderr: '' });
    expect((await run('read', '--brief')).stdout).not.toContain(said);
    expect((await run('export')).stdout).toContain('Keeps bees');
  } finally {
    await run('stop');
  }
  for (const name of names) expect(fs.readFileSync(join(folder, name), 'utf8'), name).toBe('mine');
  expect(JSON.parse(fs.readFileSync(join(folder, 'store.json'))).shop).toBe('mine');
});

test("a start removes a killed host's drafts, and no file of the user's", async ({ inked }) => {
  const folder = join(inked.home, 'disk');
  const draft = 'store.json.efe56720-481d-443a-bda1-216cf3cff076.tmp';
  fs.mkdirSync(folder);
  for (const name of [draft, 'store.json.tmp']) fs.writeFileSync(join(folder, name), '{');
  const run = (...args) => inked.run(args, { env: { INKED_HOME: folder } });
  await run('read', 'ALL');
  await run('stop');
  expect(fs.readdirSync(folder).filter((name) => name.endsWith('.tmp'))).toEqual([
    'store.json.tmp',
  ]);
});
