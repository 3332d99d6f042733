import { setTimeout as sleep } from 'node:timers/promises';
import type { Handlers } from '../api/operation.ts';
import type { Operations } from '../api/operations.ts';
import type { Keeper } from '../memories/backups/index.ts';
import type { Db } from '../memories/db.ts';
import { activityHandlers, memoryHandlers, type StoreParts } from '../memories/handlers.ts';
import { keepHouse } from '../memories/housekeeping.ts';
import { createTakeOver } from '../memories/original/take-over.ts';
import { createRecalls } from '../memories/recalls.ts';
import type { ModelRuntime } from '../models/runtime.ts';
import { createReview } from '../review/index.ts';
import { createSearch } from '../search/index.ts';
import { createTools, type Gate } from '../tools/index.ts';
import { createTransfer } from '../transfer/index.ts';
import type { Environment } from './environment.ts';
import { createInFlight } from './in-flight.ts';

export type StoreOperation = keyof Operations &
  `${'tools' | 'memories' | 'activity' | 'review' | 'transfer'}.${string}`;

/** The features that need the store. A restore or a repair closes them and builds them anew. */
export interface OpenStore extends StoreParts {
  handlers: Handlers<Pick<Operations, StoreOperation>>;
  /** Closing waits for this work. */
  track<T>(work: Promise<T>): Promise<T>;
  /** Resolves once an import that a crash cut short is whole, or has been waited for long enough. */
  ready: Promise<unknown>;
  busy(): boolean;
  close(): Promise<void>;
}

export interface Surroundings {
  keeper: Pick<Keeper, 'backUp' | 'withoutReaders' | 'eraseFromBackups'>;
  models: ModelRuntime;
  gate: Gate;
  /** For the errors of work that nobody waits on. */
  failed(error: unknown): void;
}

/** Not at once, so that the call that started this host comes first. */
export const firstTidyMs = 1000;
const hourMs = 3_600_000;

export function wireStore(
  env: Environment,
  db: Db,
  { keeper, models, gate, failed }: Surroundings,
): OpenStore {
  const parts: StoreParts = {
    db,
    search: createSearch(env, db, models, failed),
    recalls: createRecalls(env, db),
    takeOver: createTakeOver(env, db),
  };
  const review = createReview(env, db, parts.search);
  const transfer = createTransfer(env, db, () => keeper.backUp('import'));
  const work = createInFlight();

  const tidy = (): void => void work.track(keepHouse(env, db, keeper)).catch(failed);
  const timers = [setTimeout(tidy, firstTidyMs).unref(), setInterval(tidy, hourMs).unref()];
  void work.track(parts.takeOver.catchUp()).catch(failed);

  return {
    ...parts,
    handlers: {
      ...createTools(env, parts, gate).handlers,
      ...memoryHandlers(env, parts, keeper),
      ...activityHandlers(env, parts),
      ...review.handlers,
      ...transfer.handlers,
    },
    track: work.track,
    ready: Promise.race([transfer.resumed, sleep(8000, null, { ref: false })]),
    busy: () => work.size() > 0 || [parts.search, review, transfer].some((part) => part.busy?.()),
    async close() {
      timers.forEach(clearTimeout);
      await work.drained();
      await Promise.all([review.close?.(), transfer.close?.()]);
      parts.search.close();
      parts.recalls.flush();
    },
  };
}
