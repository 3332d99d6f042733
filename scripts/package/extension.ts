// The .mcpb extension for Claude Desktop. It holds the bridge alone: Claude's Node cannot load
// another program's native modules.
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as mcpb from '@anthropic-ai/mcpb';
import project from '../../package.json' with { type: 'json' };
import { dist, root } from './places.ts';

const manifest = {
  manifest_version: '0.3',
  name: project.name,
  display_name: project.productName,
  version: project.version,
  description: project.description,
  long_description:
    'Lets Claude save and recall what it learns about you. **It needs the Inked app**, which keeps the memories on this computer: install that and open it once. If Claude Desktop is already connected in the app, you do not need this extension.',
  author: { name: project.author },
  license: project.license,
  icon: 'icon.png',
  server: {
    type: 'node',
    entry_point: 'server/inked.cjs',
    mcp_config: { command: 'node', args: ['${__dirname}/server/inked.cjs'] },
  },
  tools: [
    { name: 'read', description: 'Search or list your memories' },
    { name: 'write', description: 'Save, update, delete or restore a memory' },
  ],
  compatibility: { platforms: ['darwin', 'win32', 'linux'], runtimes: { node: '>=20.0.0' } },
};

/** Gives the path of the file that it writes into `folder`. */
export async function packExtension(folder: string): Promise<string> {
  const outputPath = join(folder, `Inked-${project.version}.mcpb`);
  const extensionPath = mkdtempSync(join(tmpdir(), 'inked-extension-'));
  try {
    writeFileSync(join(extensionPath, 'manifest.json'), JSON.stringify(manifest, null, 2));
    cpSync(join(dist, 'inked.cjs'), join(extensionPath, manifest.server.entry_point));
    cpSync(join(root, 'assets', 'icon.png'), join(extensionPath, manifest.icon));
    cpSync(join(dist, 'inked.licenses.md'), join(extensionPath, 'inked.licenses.md'));
    cpSync(join(root, 'LICENSE'), join(extensionPath, 'LICENSE'));
    if (await mcpb.packExtension({ extensionPath, outputPath, silent: true })) return outputPath;
    throw new Error('The extension did not pass its validator.');
  } finally {
    rmSync(extensionPath, { recursive: true, force: true });
  }
}
