// Which rows of the original Inked's store have been seen, and which memories they became.
import { scalar, sql, type Db } from './handle.ts';

/** The original gives ids out again, so a row is known by its id and its time together. */
export interface RowKey {
  id: number;
  created: string;
}

/** `reserved` is the id that the row's memory will get, or null if that id is taken. */
export function noteRow(db: Db, { id, created }: RowKey, reserved: number | null): void {
  sql(db, 'INSERT OR IGNORE INTO original_rows VALUES (?, ?, ?, 0)').run(id, created, reserved);
}

/** The id in reserve for a row that is not taken over yet. Undefined for one that is. */
export function reservedId(db: Db, { id, created }: RowKey): number | null | undefined {
  const query = 'SELECT memory_id FROM original_rows WHERE id = ? AND created_at = ? AND NOT taken';
  return scalar<number | null>(db, query, id, created);
}

export function markTaken(db: Db, { id, created }: RowKey, memoryId: number): void {
  const query = 'UPDATE original_rows SET taken = 1, memory_id = ? WHERE id = ? AND created_at = ?';
  sql(db, query).run(memoryId, id, created);
}

export function anyCameFromOriginal(db: Db, ids: number[]): boolean {
  return !!scalar(
    db,
    'SELECT 1 FROM original_rows WHERE taken AND memory_id IN (SELECT value FROM json_each(?))',
    JSON.stringify(ids),
  );
}
