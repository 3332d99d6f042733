import type { TransferProgress } from '../api/transfer.ts';
import type { Environment } from '../platform/environment.ts';
import type { Db } from '../db/handle.ts';

/** What an import or an export works with. They run one at a time. */
export interface Job {
  env: Environment;
  db: Db;
  /** Aborted when the host closes. */
  signal: AbortSignal;
  /** Aborted when the host closes, or when whoever asked for the job cancels it. */
  cancelled: AbortSignal;
  progress(step: TransferProgress['step'], done: number, total: number | null): void;
}
