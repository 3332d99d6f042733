import { join } from 'node:path';
import * as v from 'valibot';
import { jsonFile, type JsonFile } from '../platform/json-file.ts';
import type { Paths } from '../platform/paths.ts';

const sourceSchema = v.strictObject({
  source: v.string(),
  /** The folders, or the file, to read. */
  roots: v.array(v.string()),
  following: v.boolean(),
});
export type Source = v.InferOutput<typeof sourceSchema>;

// Strict, so that a misspelt key reads as damage and not as "nothing is excluded".
const schema = v.strictObject({
  sources: v.optional(v.array(sourceSchema), []),
  excluded: v.optional(v.array(v.string()), []),
  /** The keys of the conversations that are never to be read again. */
  erased: v.optional(v.array(v.string()), []),
});
export type Choices = v.InferOutput<typeof schema>;

export const choicesPath = ({ home }: Paths): string => join(home, 'conversation-sources.json');

/** Kept beside the database, so that damage to that does not bring back what the user kept out. */
export const openChoices = (paths: Paths): JsonFile<Choices> =>
  jsonFile(choicesPath(paths), schema);
