import { mkdtempSync, statSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Call } from '../../src-main/api/operations.ts';
import { dataPaths } from '../../src-main/platform/paths.ts';
import { makeScratch, removeScratch } from '../../src-main/platform/transfer-folder.ts';

/** True for `-`, pipes and devices, which the host cannot open in this command's place. */
export function isStream(path: string): boolean {
  if (path === '-' || /^\/(dev\/(std|fd\/)|proc\/self\/)|^\\\\\.\\(nul$|pipe\\)/i.test(path))
    return true;
  try {
    const stats = statSync(path);
    return !stats.isFile() && !stats.isDirectory();
  } catch {
    // The host reports what is wrong with the path.
    return false;
  }
}

function privateFolder(): string {
  try {
    return makeScratch(dataPaths(), 'command');
  } catch {
    // An export must still work when the data folder is full or read-only.
    return mkdtempSync(join(tmpdir(), 'inked-'));
  }
}

/** Runs `work` with a private folder, which is removed afterwards even if the command is interrupted. */
export async function withScratch<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = privateFolder();
  process.once('exit', () => removeScratch(folder));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
  return work(folder);
}

/** On a terminal, keeps one line up to date until `result` settles. */
export async function withProgress<T>(call: Call, result: Promise<T>): Promise<T> {
  if (!process.stderr.isTTY) return result;
  let isRunning = true;
  const show = async (): Promise<void> => {
    const progress = await call('transfer.progress', {}).catch(() => null);
    if (!progress || !isRunning) return;
    const { step, done, total } = progress;
    process.stderr.write(`\r\x1b[K${step}: ${done}${total === null ? '' : ` of ${total}`}`);
  };
  const timer = setInterval(() => void show(), 250);
  try {
    return await result;
  } finally {
    isRunning = false;
    clearInterval(timer);
    process.stderr.write('\r\x1b[K');
  }
}
