import { setImmediate } from 'node:timers/promises';
import type { Environment } from '../platform/environment.ts';
import type { Storage } from '../storage/storage.ts';
import type { Db } from '../db/handle.ts';
import {
  eraseMemories,
  eraseIsUnfinished,
  finishErasing,
  finishErasingBackups,
  oldTrash,
} from './erase.ts';
import { dropOldReceipts } from './receipts.ts';

/** Empties the old trash, finishes an erase that a crash cut short, and drops old receipts. */
export async function keepHouse(
  env: Environment,
  db: Db,
  storage: Pick<Storage, 'withoutReaders' | 'eraseFromBackups'>,
): Promise<void> {
  const expired = oldTrash(db);
  if (expired.length) {
    await storage.withoutReaders(() =>
      eraseMemories(db, expired, { onlyTrashed: true, expired: true }),
    );
    env.emit('memories');
  } else if (eraseIsUnfinished(db)) {
    await storage.withoutReaders(() => finishErasing(db));
  }
  while (dropOldReceipts(db)) await setImmediate();
  await finishErasingBackups(db, storage);
}
