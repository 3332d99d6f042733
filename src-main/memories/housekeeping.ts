import { setImmediate } from 'node:timers/promises';
import type { Environment } from '../host/environment.ts';
import type { Keeper } from './backups/index.ts';
import type { Db } from './db.ts';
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
  keeper: Pick<Keeper, 'withoutReaders' | 'eraseFromBackups'>,
): Promise<void> {
  const expired = oldTrash(db);
  if (expired.length) {
    await keeper.withoutReaders(() =>
      eraseMemories(db, expired, { onlyTrashed: true, expired: true }),
    );
    env.emit('memories');
  } else if (eraseIsUnfinished(db)) {
    await keeper.withoutReaders(() => finishErasing(db));
  }
  while (dropOldReceipts(db)) await setImmediate();
  await finishErasingBackups(db, keeper);
}
