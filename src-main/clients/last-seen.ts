import { join } from 'node:path';
import * as v from 'valibot';
import { messageOf } from '../api/errors.ts';
import { time } from '../api/operation.ts';
import type { Environment } from '../platform/environment.ts';
import { jsonFile } from '../platform/json-file.ts';

const saveDelayMs = 2000;
/** The window shows minutes, so a busy client need not cause more writes than this. */
const precisionMs = 60_000;
/** A client may make up a new name for each run. */
const maxNames = 200;

const schema = v.object({ seen: v.optional(v.array(v.tuple([v.string(), time])), []) });

export interface LastSeen {
  /** The time of each handshake name's last call, oldest first. */
  times: ReadonlyMap<string, number>;
  note(name: string): void;
  save(): void;
}

export function openLastSeen(env: Environment): LastSeen {
  const file = jsonFile(join(env.paths.home, 'last-seen.json'), schema);
  const times = new Map(file.get().seen);
  let saved = new Map(times);
  let changed = false;
  let timer: NodeJS.Timeout | undefined;

  function save(): void {
    clearTimeout(timer);
    timer = undefined;
    if (!changed) return;
    changed = false;
    saved = new Map(times);
    try {
      file.set({ seen: [...times] });
    } catch (error) {
      env.log(`The clients' last calls were not saved: ${messageOf(error)}`);
    }
  }

  return {
    times,
    save,
    note(name) {
      const now = Date.now();
      const isNews = (since = -Infinity): boolean => Math.abs(now - since) >= precisionMs;
      const announce = isNews(times.get(name)) || (!timer && isNews(saved.get(name)));
      times.delete(name);
      times.set(name, now);
      const [oldest = name] = times.keys();
      if (times.size > maxNames) times.delete(oldest);
      changed = true;
      if (!announce) return;
      timer ??= setTimeout(save, saveDelayMs).unref();
      env.emit('clients');
    },
  };
}
