import { getLoadablePath } from 'sqlite-vec';
import type { Db } from '../../db/handle.ts';

export function loadVectorExtension(db: Db): void {
  db.loadExtension(getLoadablePath());
}
