import { join } from 'node:path';
import type { Fields, Revision } from '../api/memories.ts';

export type Version = Omit<Revision, 'id'>;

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
  trashedAt: number | null;
  /** Oldest first. The last one is the memory as it stands. */
  history: Version[];
}

/** All that is left of a memory that was erased. */
export interface Tombstone {
  uid: string;
  at: number;
}

/** One line of the staging file. */
export type Staged = { file: string; line: number | null } & (
  { memory: Incoming; hash: number } | { erased: Tombstone }
);

export function stagingFile(scratch: string): string {
  return join(scratch, 'staged.jsonl');
}
