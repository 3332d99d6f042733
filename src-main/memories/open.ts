import Database from 'better-sqlite3';
import { InkedError } from '../api/errors.ts';
import { touchPrivateFile } from '../host/files.ts';
import { prepareIndexes } from '../search/indexes.ts';
import type { Db } from './db.ts';
import { formatOf, migrate, migrations } from './migrations.ts';

/** Closing the last writable connection would fold the WAL into the file, so look read-only. */
function refuseNewer(path: string): void {
  const db = new Database(path, { readonly: true });
  try {
    const format = formatOf(db);
    if (format <= migrations.length) return;
    throw new InkedError(
      'store',
      `The store ${path} was written by a newer Inked (format ${format}, where this one reads up to ${migrations.length}) and was left untouched; update Inked to use it.`,
    );
  } finally {
    db.close();
  }
}

/** Connects to a store, creating an empty file if there is none. `finishOpening` comes next. */
export function openStore(path: string): Db {
  touchPrivateFile(path);
  refuseNewer(path);
  const db = new Database(path);
  try {
    db.pragma('journal_mode = WAL');
    db.pragma('synchronous = FULL');
    // On macOS a plain fsync leaves the write in the drive's cache.
    db.pragma('fullfsync = ON');
    db.pragma('secure_delete = ON');
    // Sorting must not spill memories into the system's temporary folder.
    db.pragma('temp_store = MEMORY');
    db.pragma('cache_size = -4000');
    db.pragma('journal_size_limit = 8388608');
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** True for a store of an earlier format. A new, empty one has nothing to back up. */
export function needsMigration(db: Db): boolean {
  const format = formatOf(db);
  return format > 0 && format < migrations.length;
}

export function finishOpening(db: Db): void {
  migrate(db);
  prepareIndexes(db);
}
