import { join } from 'node:path';
import type { Fields } from '../api/memories.ts';
import type { Version } from '../memories/revisions.ts';
import type { Tombstone } from '../memories/tombstones.ts';

/** A checked memory on its way into the store. Only Inked's own export knows more than its dates. */
export interface Incoming extends Fields {
  createdAt?: number;
  changedAt?: number;
  origin?: Origin;
}

export interface Origin {
  id: number | null;
  uid: string;
  author: string;
  recalledAt: number | null;
  recalls: number;
  trashedAt: number | null;
  /** Oldest first. The last one is the memory as it stands. */
  history: Version[];
}

/** One line of the staging file. */
export type Staged = { file: string; line: number | null } & (
  { memory: Incoming; hash: number } | { erased: Tombstone }
);

export function stagingFile(scratch: string): string {
  return join(scratch, 'staged.jsonl');
}
