import * as v from 'valibot';
import { id, nothing, returns } from './operation.ts';

export type BackupReason = 'daily' | 'manual' | 'migration' | 'import' | 'restore';

export interface Backup {
  path: string;
  at: number;
  reason: BackupReason;
  bytes: number;
  memories: number;
}

export interface Damage {
  /** Where the damaged store was set aside. */
  path: string;
  lastGoodBackup: Backup | null;
  /** Memories that can still be read from it. */
  salvageable: number;
}

export interface Restored {
  /** The backup that was used. Null if there was none, and all came from salvage. */
  from: string | null;
  memories: number;
  salvaged: number;
  /** Where the replaced store is kept. */
  replaced: string | null;
}

export const backupOperations = {
  /**
   * Newest first. `damage` is set while a damaged store waits for the user's choice, and `failure`
   * says why the daily backup could not be made.
   */
  'backups.list': returns<{
    backups: Backup[];
    damage: Damage | null;
    failure: string | null;
  }>().given(nothing),
  'backups.create': returns<Backup>().given(nothing),
  /** With no path, the last good backup. After damage, what can be salvaged is added to it. */
  'backups.restore': returns<Restored>().given(v.object({ path: v.optional(v.string()) })),
  /** The files that would still hold these memories' text after an erase. */
  'backups.holding': returns<{ paths: string[]; original: string | null }>().given(
    v.object({ ids: v.array(id) }),
  ),
  /** SQLite's own integrity check of the live store: a sentence for each fault. */
  'backups.checkStore': returns<string[]>().given(nothing),
};
