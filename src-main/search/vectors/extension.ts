import { getLoadablePath } from 'sqlite-vec';
import type { Db } from '../../memories/db.ts';

export function loadVectorExtension(db: Db): void {
  db.loadExtension(getLoadablePath());
}
