import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, test } from './support/fixture.ts';

function cursorConfig(home, text) {
  const path = join(home, '.cursor', 'mcp.json');
  mkdirSync(dirname(path));
  writeFileSync(path, text);
  return path;
}

test('the entry that connect writes starts a working server with no PATH', async ({ inked }) => {
  const files = { command: 'files', env: { TOKEN: 'not-for-the-screen' } };
  const memory = { command: 'npx', args: ['@frgmt/inked'] };
  const before = JSON.stringify({ mcpServers: { files, memory } }, null, 2);
  const path = cursorConfig(inked.home, before);
  expect((await inked.run(['connect'])).stdout).toMatch(/^cursor +runs the original Inked/m);

  const preview = await inked.run(['connect', 'cursor', '--dry-run']);
  expect(preview.stdout).toMatch(/^- +"command": "npx"/m);
  expect(preview.stdout).not.toContain('not-for-the-screen');
  expect(readFileSync(path, 'utf8')).toBe(before);

  const { code, stdout } = await inked.run(['connect', 'Cursor']);
  expect(code).toBe(0);
  expect(readFileSync(/kept as (.*)/.exec(stdout)[1], 'utf8')).toBe(before);
  expect((await inked.run(['connect'])).stdout).toMatch(/^cursor +configured/m);
  expect((await inked.status()).running).toBe(false);

  const { inked: entry, ...others } = JSON.parse(readFileSync(path, 'utf8')).mcpServers;
  expect(others).toEqual({ files });
  expect(isAbsolute(entry.command)).toBe(true);
  const mcp = new Client({ name: 'cursor-vscode', version: '1.0.0' });
  await mcp.connect(new StdioClientTransport({ ...entry, env: { ...inked.env, PATH: '' } }));
  await mcp.callTool({ name: 'write', arguments: { sTool: 'NEW', content: 'Likes tea' } });
  await mcp.close();

  await inked.run(['disconnect', 'cursor']);
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual({ mcpServers: { files } });
  expect((await inked.run(['read', 'tea'])).stdout).toContain('Likes tea');
});

test('connect with no name prints a snippet that parses', async ({ inked }) => {
  const { stdout } = await inked.run(['connect']);
  expect(stdout).toMatch(/^codex +not found$/m);
  const { command } = JSON.parse(stdout.slice(stdout.indexOf('{'))).mcpServers.inked;
  expect(isAbsolute(command)).toBe(true);
});

test('a broken config, an unknown client and a missing name are refused', async ({ inked }) => {
  const path = cursorConfig(inked.home, '{ "mcpServers": ');
  for (const [args, message] of [
    [['connect', 'cursor'], /mcp\.json does not parse \(line 1/],
    [['connect', 'emacs'], /name one of claude-desktop, /],
    [['disconnect'], /Name the client/],
  ]) {
    const { code, stderr } = await inked.run(args);
    expect(stderr).toMatch(message);
    expect(code).not.toBe(0);
  }
  expect(readFileSync(path, 'utf8')).toBe('{ "mcpServers": ');
  expect(readdirSync(dirname(path))).toEqual(['mcp.json']);
});
