import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { validateManifest } from '@anthropic-ai/mcpb';
import { installExtension } from './support/extension.ts';
import { expect, test } from './support/fixture.ts';

test('the extension is valid, and says so when the app is missing', async ({ inked }) => {
  const { extensionPath, manifestPath, manifest, args } = await installExtension(inked.home);
  expect(validateManifest(manifestPath)).toBe(true);
  expect(readdirSync(join(extensionPath, 'server'))).toEqual(['inked.cjs']);

  const claude = await inked.client({ bridge: [process.execPath, ...args] });
  const { tools } = await claude.mcp.listTools();
  expect(tools.map(({ name }) => name)).toEqual(manifest.tools.map(({ name }) => name));
  expect(await claude.call('write', { sTool: 'NEW', content: 'Likes tea' })).toEqual({
    isError: true,
    text: expect.stringMatching(/install the Inked app and open it once/),
  });

  // It serves the same conversation as soon as a host is there.
  await inked.run(['write', 'Likes coffee']);
  expect(await claude.read('ALL')).toMatch(/^\(ID: 1, .*Likes coffee$/m);
});
