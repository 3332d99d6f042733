import { randomUUID } from 'node:crypto';
import type { Memory } from '../../api/memories.ts';
import { addRevision, addTags, reserveIds, stateOf, type State } from '../../memories/changes.ts';
import { column, scalar, sql, transact, type Db } from '../../db/handle.ts';
import { nameKey } from '../../db/fields.ts';
import { migrate, migrations } from '../../db/migrations.ts';
import {
  contentHash,
  countMemories,
  findRevisions,
  getMemory,
  getMemoryByUid,
  historyOf,
  lastId,
} from '../../db/queries.ts';
import { newDraft } from '../copy.ts';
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

/** An entry of the index on `uid` looks like a row of `erased`, but has an id for its time. */
export function isUidEntry({ rowid, values }: Row): boolean {
  return rowid === null && values.length === 2 && Number(values[1]) < 1e12;
}

/** Builds a store at `draft` from every whole row of a damaged file. */
export function gather(damaged: string, draft: string): Db {
  const stated = readHeader(damaged)?.format ?? 0;
  const db = newDraft(draft, migrations[stated - 1] ? stated : migrations.length);
  const collectors = ['memories', 'revisions', ...ledgers].map((table) => collector(db, table));
  db.function('hash_of', (content) => contentHash(content as string));
  transact(db, () => {
    for (const row of readRows(damaged)) {
      if (isUidEntry(row) || collectors.some((collect) => collect(row))) continue;
      const [name, sequence] = row.values;
      if (row.rowid !== null && name === 'memories' && Number.isSafeInteger(sequence)) {
        reserveIds(db, sequence as number);
      }
    }
    db.exec(`
      DELETE FROM revisions WHERE NOT json_valid(tags)
        OR memory_id IN (SELECT id FROM memories JOIN erased USING (uid));
      DELETE FROM memories WHERE NOT json_valid(tags) OR content_hash != hash_of(content)
        OR uid IN (SELECT uid FROM erased)`);
  });
  migrate(db);
  return db;
}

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
  const rowless = column(
    found,
    'SELECT DISTINCT memory_id FROM revisions WHERE memory_id NOT IN (SELECT id FROM memories)',
  );
  return countMemories(found) + rowless.filter((id) => !historyOf(found, id)[0]?.trashed).length;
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
  addTags(db, Number(lastInsertRowid), memory.tags);
  return Number(lastInsertRowid);
}

/** Stands for a change whose activity entry was not salvaged. It still counts as made here. */
const salvagedChange = 0;

const keyOf = ({ content, project, tags, pinned, trashed }: State): string =>
  JSON.stringify([content, project, tags, pinned, trashed]);

/** Undo, merging and export take the last revision made here for the memory as it stands. */
function mergeHistory(db: Db, id: number, found: Db, memory: Memory): void {
  const known = new Set(historyOf(db, id).map((version) => `${version.at} ${keyOf(version)}`));
  for (const revision of findRevisions(found, 'memory_id = ? ORDER BY id', memory.id)) {
    if (known.has(`${revision.at} ${keyOf(revision)}`)) continue;
    const madeHere = 'SELECT imported FROM revisions WHERE id = ? AND change_id IS NOT NULL';
    const imported = scalar(found, madeHere, revision.id);
    addRevision(db, id, revision, imported === undefined ? null : { id: salvagedChange, imported });
  }
  const latest = 'memory_id = ? AND +change_id IS NOT NULL ORDER BY id DESC LIMIT 1';
  const [last] = findRevisions(db, latest, id);
  const state = stateOf(memory);
  if (last && keyOf(last) === keyOf(state)) return;
  const at = Math.max(memory.changedAt, memory.trashedAt ?? 0, last ? last.at + 1 : 0);
  addRevision(db, id, { ...state, author: memory.author, at }, { id: salvagedChange });
}

/** Returns whether the memory is new to `db`, or differs from what it held. */
function mergeMemory(db: Db, found: Db, memory: Memory): boolean {
  const earlier = getMemoryByUid(db, memory.uid);
  const id = put(db, memory, earlier?.id ?? (getMemory(db, memory.id) ? null : memory.id));
  mergeHistory(db, id, found, memory);
  return !earlier || keyOf(stateOf(earlier)) !== keyOf(stateOf(memory));
}

const differing = `
  SELECT id FROM found.memories AS f WHERE (SELECT * FROM found.memories WHERE id = f.id)
    IS NOT (SELECT * FROM main.memories WHERE id = f.id)
  UNION
  SELECT memory_id FROM found.revisions AS f WHERE NOT EXISTS (SELECT 1 FROM main.revisions
    WHERE (memory_id, at, content) = (f.memory_id, f.at, f.content))
  ORDER BY 1`;

/**
 * Lays what was gathered over a backup. The damaged store is the later of the two, so it wins.
 * Returns how many memories that added or changed, not counting the trash.
 */
export function merge(db: Db, found: Db): number {
  sql(db, 'ATTACH ? AS found').run(found.name);
  const ids = column(db, differing);
  // In a backup from another computer, an id says nothing about which memory is meant.
  const related = !scalar(
    db,
    'SELECT 1 FROM found.memories AS f JOIN main.memories AS m USING (id) WHERE f.uid != m.uid',
  );
  for (const table of ledgers) db.exec(`REPLACE INTO main.${table} SELECT * FROM found.${table}`);
  db.exec('DETACH found');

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
    return count;
  });
}
