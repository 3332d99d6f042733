import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getMcpConfigForManifest, unpackExtension } from '@anthropic-ai/mcpb';
import { packExtension } from '../../scripts/package/extension.ts';

/** Packs the extension and unpacks it into `folder`, as Claude Desktop does. */
export async function installExtension(folder) {
  const extensionPath = join(folder, 'Claude Extensions');
  const mcpbPath = await packExtension(folder);
  await unpackExtension({ mcpbPath, outputDir: extensionPath, silent: true });
  const manifestPath = join(extensionPath, 'manifest.json');
  const manifest = JSON.parse(readFileSync(manifestPath, 'utf8'));
  const settings = { systemDirs: {}, userConfig: {}, pathSeparator: '/' };
  const { args } = await getMcpConfigForManifest({ manifest, extensionPath, ...settings });
  return { extensionPath, manifestPath, manifest, args };
}
