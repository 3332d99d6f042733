import { randomUUID } from 'node:crypto';
import type { Memory } from '../../api/memories.ts';
import { addRevision, reserveIds, stateOf } from '../changes.ts';
import { column, scalar, sql, transact, type Db } from '../db.ts';
import { nameKey } from '../fields.ts';
import { migrate, migrations } from '../migrations.ts';
import { contentHash, getMemory, getMemoryByUid, historyOf, lastId } from '../queries.ts';
import { newDraft } from './copy.ts';
import { readHeader, readRows, type Row } from './pages.ts';

/** These keep a write from being done twice, and an import from bringing back what was erased. */
const ledgers = ['erased', 'receipts', 'original_rows'];

/** A page does not name its table, so a row is known by the types of its values. */
function collector(db: Db, table: string): (row: Row) => boolean {
  const columns = sql<{ type: string; notnull: number }>(
    db,
    'SELECT type, "notnull" FROM pragma_table_info(?)',
  ).all(table);
  const withoutRowid = !!scalar(db, 'SELECT wr FROM pragma_table_list(?)', table);
  const insert = sql(
    db,
    `INSERT OR IGNORE INTO ${table} VALUES (${columns.map(() => '?').join()})`,
  );
  return ({ rowid, values }) => {
    if (withoutRowid !== (rowid === null) || values.length !== columns.length) return false;
    const fits = columns.every(({ type, notnull }, at) => {
      const value = values[at];
      if (value === null) return !notnull;
      return type === 'TEXT' ? typeof value === 'string' : Number.isSafeInteger(value);
    });
    if (fits) insert.run(withoutRowid ? values : values.with(0, rowid));
    return fits;
  };
}

/** Builds a store at `draft` from every whole row of a damaged file. */
export function gather(damaged: string, draft: string): Db {
  const stated = readHeader(damaged)?.format ?? 0;
  const db = newDraft(draft, migrations[stated - 1] ? stated : migrations.length);
  const collectors = ['memories', 'revisions', ...ledgers].map((table) => collector(db, table));
  db.function('hash_of', (content) => contentHash(content as string));
  transact(db, () => {
    for (const row of readRows(damaged)) {
      if (collectors.some((collect) => collect(row))) continue;
      const [name, sequence] = row.values;
      if (row.rowid !== null && name === 'memories' && Number.isSafeInteger(sequence)) {
        reserveIds(db, sequence as number);
      }
    }
    // An entry of the index on `uid` looks like a row of `erased`, with an id for its time.
    db.exec(`
      DELETE FROM erased WHERE at < 1e12;
      DELETE FROM revisions WHERE NOT json_valid(tags)
        OR memory_id IN (SELECT id FROM memories JOIN erased USING (uid));
      DELETE FROM memories WHERE NOT json_valid(tags) OR content_hash != hash_of(content)
        OR uid IN (SELECT uid FROM erased)`);
  });
  migrate(db);
  return db;
}

const allIds = (found: Db): number[] =>
  column(found, 'SELECT id FROM memories UNION SELECT memory_id FROM revisions');

/** Every change is also a revision, so a memory whose own row is lost can be told from those. */
function fromHistory(found: Db, id: number, earlier: Memory | null): Memory | null {
  const history = historyOf(found, id);
  const [last, first] = [history[0], history.at(-1)];
  if (!last || !first) return null;
  const { content, project, tags, pinned, trashed, at } = last;
  const origin = { uid: randomUUID(), author: first.author, createdAt: first.at, recalledAt: null };
  const fields = { content, project, tags, pinned, changedAt: at, trashedAt: trashed ? at : null };
  return { ...(earlier ?? origin), id, ...fields };
}

export function countSalvageable(found: Db): number {
  return allIds(found).filter(
    (id) => (getMemory(found, id) ?? fromHistory(found, id, null))?.trashedAt === null,
  ).length;
}

/** Unlike `addMemory`, this makes no change of its own: it puts back a row as it was. */
function put(db: Db, memory: Memory, id: number | null): number {
  const { lastInsertRowid } = sql(
    db,
    `INSERT OR REPLACE INTO memories VALUES (@id, @uid, @hash, @project, @projectKey, @tags,
       @pinned, @author, @createdAt, @changedAt, @recalledAt, @trashedAt, @content)`,
  ).run({
    ...memory,
    id,
    hash: contentHash(memory.content),
    projectKey: memory.project && nameKey(memory.project),
    tags: JSON.stringify(memory.tags),
    pinned: Number(memory.pinned),
  });
  sql(db, 'DELETE FROM memory_tags WHERE memory_id = ?').run(lastInsertRowid);
  for (const tag of memory.tags) {
    sql(db, 'REPLACE INTO memory_tags VALUES (?, ?, ?)').run(lastInsertRowid, nameKey(tag), tag);
  }
  return Number(lastInsertRowid);
}

/** Returns whether the memory is new to `db`, or differs from what it held. */
function mergeMemory(db: Db, found: Db, memory: Memory): boolean {
  const earlier = getMemoryByUid(db, memory.uid);
  const id = put(db, memory, earlier?.id ?? (getMemory(db, memory.id) ? null : memory.id));
  const history = historyOf(found, memory.id).reverse();
  if (!history.some(({ content }) => content === memory.content)) {
    history.push({ ...stateOf(memory), id: 0, author: memory.author, at: memory.changedAt });
  }
  const known = 'SELECT 1 FROM revisions WHERE memory_id = ? AND at = ? AND content = ?';
  for (const revision of history) {
    if (!scalar(db, known, id, revision.at, revision.content)) addRevision(db, id, revision);
  }
  return !earlier || JSON.stringify(stateOf(earlier)) !== JSON.stringify(stateOf(memory));
}

/**
 * Lays what was gathered over a backup. The damaged store is the later of the two, so it wins.
 * Returns how many memories that added or changed, not counting the trash.
 */
export function merge(db: Db, found: Db): number {
  const ids = allIds(found);
  // In a backup from another computer, an id says nothing about which memory is meant.
  const uidOf = (store: Db, id: number): string | undefined =>
    scalar<string>(store, 'SELECT uid FROM memories WHERE id = ?', id);
  const related = ids.every((id) => {
    const [ours, theirs] = [uidOf(found, id), uidOf(db, id)];
    return !ours || !theirs || ours === theirs;
  });

  return transact(db, () => {
    reserveIds(db, Math.max(lastId(found), ids.at(-1) ?? 0));
    let count = 0;
    for (const id of ids) {
      let memory = getMemory(found, id);
      if (!memory) {
        const earlier = related ? getMemory(db, id) : null;
        memory = fromHistory(found, id, earlier);
        const backedUpAt = earlier && historyOf(db, id)[0]?.at;
        if (!memory || memory.changedAt <= (backedUpAt ?? -Infinity)) continue;
      }
      if (mergeMemory(db, found, memory) && memory.trashedAt === null) count++;
    }
    for (const table of ledgers) {
      for (const row of found.prepare(`SELECT * FROM ${table}`).raw().all() as unknown[][]) {
        sql(db, `INSERT OR REPLACE INTO ${table} VALUES (${row.map(() => '?').join()})`).run(row);
      }
    }
    return count;
  });
}
