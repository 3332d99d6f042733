// A memory that is gone from the other computers, and stays in this one's trash. It is not sent
// unless the user restores it.
import { column, deleteMeta, getMeta, setMeta, sql, type Db } from '../../db/handle.ts';

const prefix = 'sync_held:';

/** The user is told of a `rescued` one. */
export function hold(db: Db, uid: string, why: 'rescued' | 'expired'): void {
  setMeta(db, prefix + uid, why);
}

export const isHeld = (db: Db, uid: string): boolean => getMeta(db, prefix + uid) !== undefined;

export const release = (db: Db, uid: string): void => deleteMeta(db, prefix + uid);

export function rescuedIds(db: Db): number[] {
  return column(
    db,
    `SELECT id FROM meta JOIN memories ON uid = substr(key, ${prefix.length + 1})
     WHERE key GLOB '${prefix}*' AND value = 'rescued' AND trashed_at IS NOT NULL ORDER BY id`,
  );
}

export function dismissRescued(db: Db): void {
  sql(db, `UPDATE meta SET value = 'expired' WHERE key GLOB '${prefix}*'`).run();
}
