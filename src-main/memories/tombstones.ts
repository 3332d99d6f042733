import { sql, type Db } from '../db/handle.ts';

/** All that is left of a memory that was erased. It keeps an import from bringing it back. */
export interface Tombstone {
  uid: string;
  at: number;
  /** The times of the edits, deletions and restores that it had had. Release 2.0.0 kept none. */
  knew?: number[];
  /** Nobody asked for it: its time in the trash ran out. */
  expired?: boolean;
  /** The user asked for it to leave the backups too. */
  fromBackups?: boolean;
  /** The uid of its successor, to which other computers link what it replaced. */
  replacedBy?: string;
}

interface Row extends Pick<Tombstone, 'uid' | 'at'> {
  detail: string | null;
}

const fromRow = ({ uid, at, detail }: Row): Tombstone => ({
  ...{ uid, at },
  ...(JSON.parse(detail ?? '{}') as object),
});

export function getTombstone(db: Db, uid: string): Tombstone | undefined {
  const row = sql<Row>(db, 'SELECT * FROM erased WHERE uid = ?').get(uid);
  return row && fromRow(row);
}

/** The next thousand, in the order of their uids. */
export function tombstonesAfter(db: Db, uid: string): Tombstone[] {
  const page = sql<Row>(db, 'SELECT * FROM erased WHERE uid > ? ORDER BY uid LIMIT 1000');
  return page.all(uid).map(fromRow);
}

/** One that is there already stays as it is. */
export function addTombstone(db: Db, tombstone: Tombstone): void {
  const { uid, at, knew, expired, fromBackups, replacedBy } = tombstone;
  const flags = { expired: expired || undefined, fromBackups: fromBackups || undefined };
  const detail = knew ? JSON.stringify({ knew, ...flags, replacedBy }) : null;
  sql(db, 'INSERT OR IGNORE INTO erased VALUES (?, ?, ?)').run(uid, at, detail);
}

export function dropTombstone(db: Db, uid: string): void {
  sql(db, 'DELETE FROM erased WHERE uid = ?').run(uid);
}
