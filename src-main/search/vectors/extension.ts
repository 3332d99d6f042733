import { getLoadablePath } from 'sqlite-vec';
import type { Db } from '../../memories/db.ts';

export function loadVectorExtension(db: Db): void {
  // SQLite opens the library itself, and cannot see into the packaged app's archive.
  db.loadExtension(getLoadablePath().replace(/\bapp\.asar(?=[\\/])/, 'app.asar.unpacked'));
}
