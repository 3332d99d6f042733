import { codeOf } from '../api/errors.ts';
import type { Environment } from '../platform/environment.ts';
import { addActivity, type NewActivity } from './activity.ts';
import { sql, transactUnsynced, type Db } from '../db/handle.ts';

export interface Recalls {
  record(client: string, query: string, ids: number[]): void;
  flush(): void;
}

/** Notes reads a moment after they were answered, so that no read waits for the disk. */
export function createRecalls(env: Environment, db: Db): Recalls {
  let waiting: Required<NewActivity>[] = [];
  let timer: NodeJS.Timeout | undefined;

  function flush(): void {
    clearTimeout(timer);
    const reads = waiting;
    waiting = [];
    if (!reads.length) return;
    try {
      transactUnsynced(db, () => {
        for (const read of reads) {
          addActivity(db, read);
          for (const id of read.results) {
            sql(db, 'UPDATE memories SET recalled_at = ? WHERE id = ?').run(read.at, id);
          }
        }
      });
      env.emit('activity');
    } catch (error) {
      // On a full disk, reads go on unrecorded.
      env.log(`Could not record ${reads.length} reads: ${codeOf(error)}`);
    }
  }

  return {
    record(client, query, ids) {
      if (!waiting.length) timer = setTimeout(flush, 100).unref();
      waiting.push({ at: Date.now(), client, action: 'read', detail: query, results: ids });
    },
    flush,
  };
}
