import * as v from 'valibot';
import type { Changed, Fields } from './memories.ts';
import { allWith, id, nothing, onStore, pageSize, returns, time } from './operation.ts';

export type Action =
  'read' | 'save' | 'edit' | 'trash' | 'restore' | 'merge' | 'rename' | 'import' | 'undo';

/** The labels that a change set, and whether it made the memory former or current again. */
export interface LabelChanges extends Partial<Pick<Fields, 'about' | 'kind' | 'date'>> {
  former?: boolean;
  /** The id of what replaced it, unless that has been erased. */
  successor?: number;
}

/** A new memory has no `before`. */
export function labelChanges(
  after: Fields,
  before: Fields | undefined,
  idOf: (uid: string) => number | undefined,
): LabelChanges {
  const { about, kind, date, replacedBy } = after;
  const differs = (name: keyof Fields): boolean => after[name] !== (before?.[name] ?? null);
  return {
    ...(differs('about') && { about }),
    ...(differs('kind') && { kind }),
    ...(differs('date') && { date }),
    ...(differs('replacedBy') && { former: replacedBy !== null }),
    ...(differs('replacedBy') && replacedBy && { successor: idOf(replacedBy) }),
  };
}

export interface ActivityMemory {
  id: number;
  /** Shortened to its start, or to where an edit begins. */
  content: string;
  /** The same part of the earlier text, if the change edited that. */
  before?: string;
  labels?: LabelChanges;
}

export interface ActivityEntry {
  id: number;
  at: number;
  client: string;
  action: Action;
  /** A read's query, the name of an import's source, or `old → new` for a renaming. */
  detail: string | null;
  /** How many memories were returned or changed. */
  count: number;
  /** The first few of them. Erased ones are left out. */
  memories: ActivityMemory[];
  undone: boolean;
}

/** `kept` counts memories left alone because somebody has changed them since. */
export interface Undone extends Changed {
  kept: number;
}

export const activityOperations = allWith(onStore, {
  /** Newest first. Pass the last entry's id as `before` for the next page. */
  'activity.list': returns<{ entries: ActivityEntry[]; more: boolean; clients: string[] }>().given(
    v.object({
      client: v.optional(v.string()),
      kind: v.optional(v.picklist(['reads', 'changes'])),
      before: v.optional(id),
      limit: v.optional(pageSize, 100),
    }),
  ),
  /** Oldest first, ending today; `day` is a local `YYYY-MM-DD`. */
  'activity.daily': returns<{ day: string; saves: number; recalls: number }[]>().given(
    v.object({ days: v.optional(v.pipe(id, v.maxValue(366)), 30) }),
  ),
  'activity.undo': returns<Undone>().given(v.object({ change: id })),
  'activity.undoClient': returns<Undone>().given(v.object({ client: v.string(), since: time })),
  'activity.clear': returns<null>().given(nothing),
});
