import * as v from 'valibot';
import { nothing, returns } from './operation.ts';

const access = v.picklist(['read-write', 'read-only', 'blocked']);

export interface Permission {
  access: v.InferOutput<typeof access>;
  /** Null for all. Memories with no project are seen either way. */
  projects: string[] | null;
}

export interface ClientRow extends Permission {
  id: string;
  name: string;
  /** The names under which it appears as an author and in the activity log. */
  authors: string[];
  /** Null for a client that has called but whose config Inked does not know. */
  configPath: string | null;
  detected: boolean;
  /** `original` is an entry of the original Inked; `outdated` names another copy of this one. */
  configured: 'yes' | 'no' | 'original' | 'outdated' | 'unreadable';
  problem: string | null;
  /** Its last real call. */
  lastSeen: number | null;
}

export interface ConfigChange {
  path: string;
  before: string;
  after: string;
  /** Null in a preview, and when there was no file to back up. */
  backupPath: string | null;
}

const edit = v.object({ id: v.string(), preview: v.optional(v.boolean(), false) });

export const clientOperations = {
  /** `snippet` is the JSON to paste into any other client. */
  'clients.list': returns<{ clients: ClientRow[]; snippet: string }>().given(nothing),
  'clients.connect': returns<ConfigChange>().given(edit),
  'clients.disconnect': returns<ConfigChange>().given(edit),
  'clients.permit': returns<null>().given(
    v.object({ id: v.string(), access, projects: v.nullable(v.array(v.string())) }),
  ),
};
