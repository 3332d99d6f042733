import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, programs, test } from './support/fixture.ts';

test('a client that probes with server/discover falls back and works', async ({ inked }) => {
  const [command, ...args] = programs.bridge();
  const connect = async (mode) => {
    // A probe that got no answer would wait for longer than this test may run.
    const versionNegotiation = { mode, probe: { timeoutMs: 600_000 } };
    const mcp = new Client({ name: 'newer', version: '1.0.0' }, { versionNegotiation });
    await mcp.connect(new StdioClientTransport({ command, args, env: inked.env }));
    return mcp;
  };
  await expect(connect({ pin: '2026-07-28' })).rejects.toThrow(/server\/discover/);

  const mcp = await connect('auto');
  expect((await mcp.listTools()).tools.map(({ name }) => name)).toEqual(['read', 'write']);
  await mcp.callTool({ name: 'write', arguments: { sTool: 'NEW', content: 'Likes tea' } });
  const { content } = await mcp.callTool({ name: 'read', arguments: { search: 'tea' } });
  expect(content[0].text).toMatch(/^\(ID: 1, .*Likes tea$/m);
  await mcp.close();
});
