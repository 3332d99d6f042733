import type { Paths } from '../../platform/paths.ts';
import { backupFiles, day } from './folder.ts';

/** Long enough to leave the start alone, short enough for a host that lives a minute. */
const delayMs = 2000;
const retryMs = 60 * 60 * 1000;

export interface Daily {
  /** Cheap enough to call after every change. */
  consider(): void;
  busy(): boolean;
  stop(): void;
}

/** A backup dated in the future, by a clock that was wrong, must not put off the next one. */
export function nextBackupAt(paths: Paths): number {
  const last = backupFiles(paths).find(
    ({ reason, at }) => (reason === 'daily' || reason === 'manual') && at <= Date.now(),
  );
  return last ? last.at + day : 0;
}

/**
 * Runs `work` shortly after it falls due, if there is anything to back up. A timer alone would
 * not do, since timers stand still while a laptop sleeps.
 */
export function scheduleDaily(
  paths: Paths,
  wanted: () => boolean,
  work: () => Promise<void>,
): Daily {
  let dueAt = 0;
  let timer: NodeJS.Timeout | undefined;
  let state: 'waiting' | 'working' | 'stopped' = 'waiting';

  function wait(until: number): void {
    if (state === 'stopped') return;
    state = 'waiting';
    dueAt = until;
    timer = setTimeout(consider, until - Date.now() + delayMs).unref();
  }

  function consider(): void {
    if (state !== 'waiting' || Date.now() < dueAt || !wanted()) return;
    clearTimeout(timer);
    const next = nextBackupAt(paths);
    if (next > Date.now()) return wait(next);
    state = 'working';
    timer = setTimeout(() => void work().finally(() => wait(Date.now() + retryMs)), delayMs);
  }

  return {
    consider,
    busy: () => state === 'working',
    stop() {
      state = 'stopped';
      clearTimeout(timer);
    },
  };
}
