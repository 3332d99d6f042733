// A damaged database may hold what no client has any more, so all that can be read is carried over.
import Database from 'better-sqlite3';
import { column, insert, sql, transact, type Db } from '../db/handle.ts';
import { inSlices } from '../platform/slices.ts';
import { wholeConversation } from './export.ts';
import { keep } from './keep.ts';

/** Set from the moment a damaged database is set aside until it has been salvaged. */
export const salvageDue = 'salvage_due';

function orNothing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Ids are asked for one by one, so that a bad page costs only its own rows. */
function* idsIn(old: Db): Generator<number> {
  const [last = 0] =
    orNothing(() => column(old, `SELECT seq FROM sqlite_sequence WHERE name = 'conversations'`)) ??
    [];
  for (let id = 1; id <= last; id++) yield id;
}

function carryOver(old: Db, db: Db, id: number): void {
  const found = orNothing(() => ({
    part: wholeConversation(old, id),
    sources: column<string>(old, 'SELECT source FROM holdings WHERE conversation = ?', id),
    visits: column<string>(
      old,
      'SELECT visits.cwd FROM visits JOIN conversations USING (key) WHERE id = ?',
      id,
    ),
    erased: sql<{ number: number; key: string }>(
      old,
      'SELECT number, key FROM messages WHERE conversation = ? AND digest IS NULL',
    ).all(id),
  }));
  if (!found) return;
  const { part, sources, visits, erased } = found;
  for (const row of erased) orNothing(() => insert(db, 'messages', { ...row, conversation: -id }));
  if (!part.key || part.messages.some(({ key }) => !key)) return;
  for (const source of sources) {
    keep(db, source, part, 0);
    for (const visiting of visits) keep(db, source, { ...part, messages: [], visiting }, 0);
  }
}

export async function salvage(path: string, db: Db): Promise<void> {
  const old = orNothing(() => new Database(path, { fileMustExist: true }));
  if (!old) return;
  try {
    await inSlices(
      idsIn(old),
      (id) => carryOver(old, db, id),
      (slice) => transact(db, slice),
    );
  } finally {
    old.close();
  }
}
