import { announce, scalar, type Db } from '../db/handle.ts';

interface Progress {
  done: number;
  total: number;
}

/** A smaller undo is over before anybody could read how far it is. */
const step = 500;
const running = new WeakMap<Db, Progress>();

export function undoProgress(db: Db): Progress | undefined {
  return running.get(db);
}

/** Shows how far a large undo is. Call `advance` for each revision, and `end` however it ends. */
export function trackUndo(db: Db, changes: number[]): { advance(): void; end(): void } {
  const count =
    'SELECT count(*) FROM revisions WHERE change_id IN (SELECT value FROM json_each(?))';
  const progress = { done: 0, total: scalar(db, count, JSON.stringify(changes)) ?? 0 };
  const isShown = progress.total > step;
  if (isShown) running.set(db, progress);
  return {
    advance() {
      if (isShown && progress.done++ % step === 0) announce(db, 'transfer');
    },
    end() {
      if (isShown && running.delete(db)) announce(db, 'transfer');
    },
  };
}
