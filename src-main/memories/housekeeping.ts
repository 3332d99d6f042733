import { setImmediate } from 'node:timers/promises';
import type { Db } from '../db/handle.ts';
import {
  eraseMemories,
  eraseIsUnfinished,
  finishErasing,
  finishErasingBackups,
  oldTrash,
  type Copies,
} from './erase.ts';
import { dropOldReceipts } from './receipts.ts';

/** Empties the old trash, finishes an erase that a crash cut short, and drops old receipts. */
export async function keepHouse(db: Db, copies: Copies): Promise<void> {
  const expired = oldTrash(db);
  if (expired.length) {
    await copies.withoutReaders(() =>
      eraseMemories(db, expired, { onlyTrashed: true, expired: true }),
    );
  } else if (eraseIsUnfinished(db)) {
    await copies.withoutReaders(() => finishErasing(db));
  }
  while (dropOldReceipts(db)) await setImmediate();
  await finishErasingBackups(db, copies);
}
