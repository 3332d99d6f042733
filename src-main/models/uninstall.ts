import { rm, rmdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Paths } from '../platform/paths.ts';
import type { Model } from './catalogue.ts';
import { ownFiles } from './installed.ts';

/** Deletes the files that Inked installed. A folder that holds anything else stays. */
export async function uninstall(paths: Paths, model: Model): Promise<void> {
  const files = ownFiles(paths, model);
  for (const file of files) await rm(file, { force: true, maxRetries: 5 });
  const deepestFirst = [...new Set(files.map(dirname))].sort((a, b) => b.length - a.length);
  for (const folder of deepestFirst) await rmdir(folder).catch(() => {});
}
