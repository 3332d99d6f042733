import { sql, transact, type Db } from '../db/handle.ts';

/** What a write did. It holds no text, so erasing a memory has nothing to find here. */
export interface Receipt<Outcome extends string> {
  outcome: Outcome;
  id: number;
}

/** Far longer than any bridge retries. */
const keptMs = 86_400_000;

/** Runs `write` and keeps its receipt in the same transaction. A retry gets the receipt. */
export function writeOnce<Outcome extends string>(
  db: Db,
  operationId: string,
  write: () => Receipt<Outcome>,
): Receipt<Outcome> {
  return transact(db, () => {
    const earlier = sql<Receipt<Outcome>>(
      db,
      'SELECT outcome, memory_id AS id FROM receipts WHERE operation_id = ?',
    ).get(operationId);
    if (earlier) return earlier;
    const receipt = write();
    sql(db, 'INSERT INTO receipts VALUES (?, ?, ?, ?)').run(
      operationId,
      Date.now(),
      receipt.outcome,
      receipt.id,
    );
    return receipt;
  });
}

/** Drops a batch of old receipts, and returns whether there may be more. */
export function dropOldReceipts(db: Db): boolean {
  const { changes } = sql(
    db,
    `DELETE FROM receipts WHERE operation_id IN
       (SELECT operation_id FROM receipts WHERE at < ? LIMIT 1000)`,
  ).run(Date.now() - keptMs);
  return changes > 0;
}
