import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname } from 'node:path';

export function makePrivateFolder(path: string): void {
  fs.mkdirSync(path, { recursive: true, mode: 0o700 });
  if (process.platform !== 'win32' && fs.statSync(path).mode & 0o077) fs.chmodSync(path, 0o700);
}

/** SQLite would create the file readable by all, and gives its WAL the same mode. */
export function touchPrivateFile(path: string): void {
  if (!fs.existsSync(path)) fs.closeSync(fs.openSync(path, 'a', 0o600));
}

/** Makes a rename in this folder survive a power cut. Windows cannot open a folder. */
export function syncFolder(path: string): void {
  if (process.platform === 'win32') return;
  const folder = fs.openSync(path, 'r');
  try {
    fs.fsyncSync(folder);
  } finally {
    fs.closeSync(folder);
  }
}

/** After a crash the file is either the old one or the new one, whole. */
export function writeAtomically(path: string, data: string | Uint8Array, mode = 0o600): void {
  const draft = `${path}.${randomUUID()}.tmp`;
  try {
    fs.writeFileSync(draft, data, { mode, flush: true });
    fs.renameSync(draft, path);
  } finally {
    fs.rmSync(draft, { force: true });
  }
  syncFolder(dirname(path));
}
