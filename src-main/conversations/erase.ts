import { column, scalar, setMeta, sql, transact, type Db } from '../db/handle.ts';
import { scrubTextIndex, totalsOf, unindexText } from '../search/text/indexing.ts';
import { resetTextIndex } from '../search/text/tables.ts';
import type { Choices } from './choices.ts';
import { exclusionTest } from './folders.ts';

/** Set from an erase until the file has been compacted. */
export const compactionDue = 'compaction_due';

/** Taking a passage out of the index costs several times more than putting it in. */
const rebuildFromShare = 0.1;

/**
 * Erases the conversations that the choices no longer allow, and those that only the `removed` source
 * gave, and gives their number. The choices are saved first, so it also finishes what a crash cut short.
 */
export function eraseUnwanted(db: Db, { excluded, erased }: Choices, removed?: string): number {
  const isExcluded = exclusionTest(excluded);
  const named = new Set(erased);
  const listed = 'IN (SELECT value FROM json_each(?))';
  return transact(db, () => {
    for (const table of removed ? ['holdings', 'files'] : [])
      sql(db, `DELETE FROM ${table} WHERE source = ?`).run(removed);
    const visitors = new Set(
      sql<{ conversation: number; cwd: string }>(db, 'SELECT * FROM visits')
        .all()
        .flatMap(({ conversation, cwd }) => (isExcluded(cwd) ? conversation : [])),
    );
    const unwanted = sql<{ id: number; key: string; cwd: string | null; held: number }>(
      db,
      `SELECT id, key, cwd, EXISTS (SELECT 1 FROM holdings WHERE conversation = id) AS held
       FROM conversations`,
    )
      .all()
      .filter(
        ({ id, key, cwd, held }) => !held || named.has(key) || isExcluded(cwd) || visitors.has(id),
      );
    if (!unwanted.length) return 0;

    const idsOf = (rows: { id: number }[]): string => JSON.stringify(rows.map(({ id }) => id));
    const ids = idsOf(unwanted);
    const theirs = `FROM passages WHERE conversation ${listed}`;
    const count = scalar(db, `SELECT count(*) ${theirs}`, ids) ?? 0;
    const rebuilds = count > 1000 + rebuildFromShare * totalsOf(db).memories;
    if (!rebuilds) for (const id of column(db, `SELECT id ${theirs}`, ids)) unindexText(db, id);
    sql(db, `DELETE ${theirs}`).run(ids);
    for (const table of ['holdings', 'visits'])
      sql(db, `DELETE FROM ${table} WHERE conversation ${listed}`).run(ids);
    sql(db, `DELETE FROM conversations WHERE id ${listed}`).run(ids);
    sql(db, 'DELETE FROM folders WHERE id NOT IN (SELECT folder FROM conversations)').run();
    // The others may be read again, if their source or their folder is turned back on.
    const others = idsOf(unwanted.filter(({ key }) => !named.has(key)));
    sql(db, `DELETE FROM messages WHERE conversation ${listed}`).run(others);
    sql(db, `UPDATE messages SET digest = NULL WHERE conversation ${listed}`).run(ids);
    if (rebuilds) resetTextIndex(db);
    else scrubTextIndex(db);
    setMeta(db, compactionDue, '1');
    return unwanted.length;
  });
}
