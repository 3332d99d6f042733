import { rm } from 'node:fs/promises';
import { codeOf } from '../api/errors.ts';
import { appendToLog } from './log.ts';
import type { Paths } from './paths.ts';

/** On Windows a virus scanner or the indexer holds a file for a moment. */
export const patiently = { recursive: true, force: true, maxRetries: 5 };

/**
 * Clears away what finished work has left, without failing that work: a later sweep finds it
 * again. Unlinking a large file would hold up a read, so it is not done in this thread.
 */
export async function discard(paths: Paths, path: string): Promise<void> {
  await rm(path, patiently).catch((error: unknown) =>
    appendToLog(paths.log, `Could not remove ${path} (${codeOf(error)})`),
  );
}
