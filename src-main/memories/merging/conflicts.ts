// Where two computers edited one text, one text stands and the others wait here for the user.
import type { Memory } from '../../api/memories.ts';
import { stateOf } from '../../db/codec.ts';
import { column, sql, type Db } from '../../db/handle.ts';
import { editMemory, type Change } from '../changes.ts';
import { addRevision, nextRevisionTime } from '../revisions.ts';
import { live } from './cells.ts';
import { lineageOfNext } from './lineage.ts';

export interface Conflict {
  id: number;
  /** The revision that wrote the text that stands, then those that wrote the others. */
  revisions: number[];
}

export function setConflict(db: Db, { id, revisions: [shown, ...rivals] }: Conflict): void {
  sql(db, 'DELETE FROM edit_conflicts WHERE memory_id = ?').run(id);
  for (const rival of rivals) {
    sql(db, 'INSERT OR REPLACE INTO edit_conflicts VALUES (?, ?, ?)').run(rival, id, shown);
  }
}

export function conflictCount(db: Db, id: number): number {
  return column(db, 'SELECT rival FROM edit_conflicts WHERE memory_id = ?', id).length;
}

/** Newest first. Writing a text settles a conflict, and undoing that opens it again. */
export function openConflicts(db: Db): Conflict[] {
  const rows = sql<{ id: number; shown: number; rivals: string }>(
    db,
    `SELECT m.id, c.shown, json_group_array(c.rival) AS rivals FROM edit_conflicts AS c
     JOIN memories AS m ON m.id = c.memory_id AND m.trashed_at IS NULL
     JOIN revisions AS shown ON shown.id = c.shown AND shown.content = m.content
     JOIN revisions AS rival ON rival.id = c.rival AND rival.content != m.content
     GROUP BY m.id ORDER BY max(c.rival) DESC`,
  ).all();
  return rows.map(({ id, shown, rivals }) => ({
    id,
    revisions: [shown, ...(JSON.parse(rivals) as number[])],
  }));
}

/** Keeping the text as it is changes nothing here, but other computers must learn of the choice. */
export function chooseText(db: Db, change: Change, memory: Memory, content: string): void {
  if (editMemory(db, change, memory.id, { content })) return;
  const at = nextRevisionTime(db, memory.id, change.at);
  const version = { ...stateOf(memory), author: change.author, at, changedAt: memory.changedAt };
  const lineage = lineageOfNext(db, memory.id, version, ['content', live]);
  addRevision(db, memory.id, { ...version, lineage }, change);
}
