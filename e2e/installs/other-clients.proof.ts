import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { testCache } from '../../src-main/models/testing/minilm.ts';
import { expect, programs, test } from '../support/fixture.ts';
import { shell } from './shell.ts';

const tools = join(testCache, 'clients');
test.beforeAll(() => void mkdirSync(tools, { recursive: true }));

const jsonFrom = ([command, ...args], env) =>
  JSON.parse(execFileSync(command, args, { env, encoding: 'utf8', timeout: 300_000 }));

test("the MCP Inspector's command line lists and calls both tools", async ({ inked }) => {
  await shell('npm install --prefix . @modelcontextprotocol/inspector@2.12.0', tools);
  const inspector = join(tools, 'node_modules', '.bin', 'mcp-inspector');
  const ask = (...args) => jsonFrom([inspector, '--cli', ...programs.bridge(), ...args], inked.env);
  const call = (name, ...args) =>
    ask('--method', 'tools/call', '--tool-name', name, '--tool-arg', ...args).content[0].text;

  expect(ask('--method', 'tools/list').tools.map(({ name }) => name)).toEqual(['read', 'write']);
  expect(call('write', 'sTool=NEW', 'content=Likes tea', 'pinned=true')).toContain('ID: 1');
  expect(call('read', 'search=tea', 'topr=1')).toMatch(/^\(ID: 1, .*pinned\) Likes tea$/m);
  expect((await inked.status()).memories).toBe(1);
});

test('the Python SDK lists and calls both tools', async ({ inked }) => {
  await shell('python3 -m venv python && python/bin/pip install mcp==2.4.1', tools);
  const client = [join(tools, 'python/bin/python'), join(import.meta.dirname, 'python-client.py')];
  expect(jsonFrom([...client, ...programs.bridge()], inked.env)).toEqual({
    tools: ['read', 'write'],
    saved: expect.stringContaining('ID: 1'),
    found: expect.stringMatching(/^\(ID: 1, .*Likes tea ☕$/m),
  });
});
