import { spawn } from 'node:child_process';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { programFile } from '../src-main/platform/program.ts';
import { scratchHost } from '../src-main/testing/scratch-host.ts';

test('a client that sends its first call along with the handshake is known by name', async () => {
  const { paths, call } = await scratchHost();
  const env = { ...process.env, INKED_HOME: paths.home };
  const bridge = spawn(process.execPath, [programFile('inked.cjs')], { env });
  const clientInfo = { name: 'hasty', version: '1' };
  const hello = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo };
  const write = { name: 'write', arguments: { sTool: 'NEW', content: 'Sails' } };
  const messages = [
    { id: 1, method: 'initialize', params: hello },
    { method: 'notifications/initialized' },
    { id: 2, method: 'tools/call', params: write },
  ];
  bridge.stdin.end(messages.map((m) => `${JSON.stringify({ jsonrpc: '2.0', ...m })}\n`).join(''));
  expect(await text(bridge.stdout)).toContain('Saved as ID: 1');
  expect(await call('memories.get', { id: 1 })).toMatchObject({ author: 'hasty' });
});
