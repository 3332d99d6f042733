// Reads are logged a moment after they were answered, so that none waits for the disk.
import { codeOf } from '../api/errors.ts';
import { sql, transactUnsynced, type Db } from '../db/handle.ts';
import { addActivity, type NewActivity } from './activity.ts';

const delayMs = 100;

export interface Read {
  client: string;
  detail: string;
  results: number[];
  /** The results were only listed, by `ALL` or a briefing, which does not count as a recall. */
  listed?: boolean;
}

const waiting = new WeakMap<Db, (Read & NewActivity)[]>();

/** Belongs inside a transaction. */
export function writeWaitingReads(db: Db): void {
  for (const read of waiting.get(db)?.splice(0) ?? []) {
    addActivity(db, read);
    for (const id of read.listed ? [] : read.results) {
      sql(db, 'UPDATE memories SET recalled_at = ?, recalls = recalls + 1 WHERE id = ?').run(
        read.at,
        id,
      );
    }
  }
}

/** Logs the waiting reads now. On a full disk they go unrecorded, and reading goes on. */
export function flushReads(db: Db, log?: (message: string) => void): void {
  const reads = waiting.get(db);
  if (!reads?.length) return;
  try {
    transactUnsynced(db, () => writeWaitingReads(db));
  } catch (error) {
    reads.length = 0;
    log?.(`Could not record reads: ${codeOf(error)}`);
  }
}

export function recordRead(db: Db, read: Read, log: (message: string) => void): void {
  const reads = waiting.get(db) ?? [];
  waiting.set(db, reads);
  if (!reads.length) setTimeout(flushReads, delayMs, db, log).unref();
  reads.push({ ...read, at: Date.now(), action: 'read' });
}
