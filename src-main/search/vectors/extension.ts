import { getLoadablePath } from 'sqlite-vec';
import type { Db } from '../../db/handle.ts';

const loaded = new WeakSet<Db>();

/** Only the first call loads it, which SQLite refuses in the middle of a query. */
export function loadVectorExtension(db: Db): void {
  if (loaded.has(db)) return;
  db.loadExtension(getLoadablePath());
  loaded.add(db);
}
