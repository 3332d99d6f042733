import { scalar, sql, type Db } from '../db/handle.ts';

/** All that is left of a memory that was erased. It keeps an import from bringing it back. */
export interface Tombstone {
  uid: string;
  at: number;
}

export function erasedAt(db: Db, uid: string): number | undefined {
  return scalar(db, 'SELECT at FROM erased WHERE uid = ?', uid);
}

/** One that is there already keeps its time. */
export function addTombstone(db: Db, { uid, at }: Tombstone): void {
  sql(db, 'INSERT OR IGNORE INTO erased (uid, at) VALUES (?, ?)').run(uid, at);
}

export function dropTombstone(db: Db, uid: string): void {
  sql(db, 'DELETE FROM erased WHERE uid = ?').run(uid);
}
