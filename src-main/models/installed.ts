import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import * as v from 'valibot';
import type { Paths } from '../platform/paths.ts';
import type { Model } from './catalogue.ts';

/** Written last, so a folder that has it is complete. */
export const manifestName = 'inked-model.json';

const manifestSchema = v.object({
  files: v.record(v.string(), v.object({ bytes: v.number(), sha256: v.string() })),
});
export type Manifest = v.InferOutput<typeof manifestSchema>;

export function modelFolder(paths: Paths, model: Model): string {
  return join(paths.models, model.id);
}

/** Several data folders may share one models folder, and must not write to one file. */
export function partialFolder(paths: Paths, model: Model): string {
  return join(paths.models, `${model.id}.${digest(relative(paths.models, paths.home))}.partial`);
}

export function readManifest(folder: string): Manifest | null {
  try {
    return v.parse(manifestSchema, JSON.parse(readFileSync(join(folder, manifestName), 'utf8')));
  } catch {
    return null;
  }
}

/** A hash of the model's files. Null unless all are there, at their full size. */
export function installedDigest(paths: Paths, model: Model): string | null {
  const folder = modelFolder(paths, model);
  const { files = {} } = readManifest(folder) ?? {};
  return model.files.every((file) => files[file]?.bytes === fileBytes(join(folder, file)))
    ? digest(model.files.map((file) => files[file]?.sha256))
    : null;
}

export function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12);
}

/** Zero for a file that is not there. */
export function fileBytes(path: string): number {
  try {
    const stats = statSync(path);
    return stats.isFile() ? stats.size : 0;
  } catch {
    return 0;
  }
}

export function folderBytes(folder: string): number {
  try {
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
    return names.reduce((sum, name) => sum + fileBytes(join(folder, name)), 0);
  } catch {
    return 0;
  }
}
