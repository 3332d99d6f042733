// What this store has yet to send, and which packs it has merged. The tables hold no text, and are
// derived data: a store without them, as after a restore, compares everything anew.
import { nameKey } from '../../db/fields.ts';
import { column, getMeta, scalar, setMeta, sql, transact, type Db } from '../../db/handle.ts';
import { lastId } from '../../db/queries.ts';
import { isSyncing } from '../../db/syncing.ts';
import { inSlices } from '../../platform/slices.ts';
import { rangeOf, shards } from './shards.ts';

/** `size` is null from before this computer uploads the pack until the upload is known to be whole. */
export interface KnownPack {
  name: string;
  size: number | null;
}

/** A row gets a new id each time, so that a round clears only what it has read. */
const enqueue = (uids: string): string => `
  DELETE FROM sync_outbox WHERE uid IN (${uids});
  INSERT INTO sync_outbox (uid) ${uids};`;

const isMark = `new.uid GLOB '*_v[0-9]*'`;
const marked = `FROM memories AS m WHERE m.uid = substr(new.uid, 1, instr(new.uid, '_v') - 1)`;

/** They fill the outbox in each write's own transaction. */
const triggers = {
  sync_revised: `INSERT ON revisions BEGIN
    ${enqueue('SELECT uid FROM memories WHERE id = new.memory_id')}`,
  sync_linked: `INSERT ON twins BEGIN
    ${enqueue('SELECT uid FROM memories WHERE id = new.memory_id')}`,
  sync_reissued: `UPDATE OF uid ON memories BEGIN ${enqueue('SELECT new.uid')}`,
  sync_erased: `INSERT ON erased WHEN NOT ${isMark} BEGIN ${enqueue('SELECT new.uid')}`,
  // An erased version must leave the documents of the memory's twins too.
  sync_erased_version: `INSERT ON erased WHEN ${isMark} BEGIN
    ${enqueue(`SELECT m.uid ${marked} UNION SELECT uid FROM twins WHERE memory_id = (SELECT id ${marked})`)}`,
};

export function getState(db: Db, key: string): string | undefined {
  return scalar<string>(db, 'SELECT value FROM sync_state WHERE key = ?', key);
}

export function setState(db: Db, key: string, value: string | null): void {
  if (value === null) sql(db, 'DELETE FROM sync_state WHERE key = ?').run(key);
  else sql(db, 'INSERT OR REPLACE INTO sync_state VALUES (?, ?)').run(key, value);
}

export function dropLedger(db: Db): void {
  transact(db, () => {
    for (const name of Object.keys(triggers)) db.exec(`DROP TRIGGER IF EXISTS ${name}`);
    for (const name of ['state', 'outbox', 'packs']) db.exec(`DROP TABLE IF EXISTS sync_${name}`);
  });
}

/** Starts afresh for another vault or other local projects. Every memory then waits to be compared. */
export async function openLedger(db: Db, vault: string, localProjects: string[]): Promise<void> {
  const scope = JSON.stringify([vault, localProjects.map(nameKey)]);
  if (isSyncing(db) && getState(db, 'scope') === scope) return;
  transact(db, () => {
    dropLedger(db);
    db.exec(`
      CREATE TABLE sync_state (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;
      CREATE TABLE sync_outbox (id INTEGER PRIMARY KEY AUTOINCREMENT, uid TEXT NOT NULL UNIQUE) STRICT;
      CREATE TABLE sync_packs (name TEXT PRIMARY KEY, size INTEGER) STRICT, WITHOUT ROWID`);
    for (const [name, body] of Object.entries(triggers)) {
      db.exec(`CREATE TRIGGER ${name} AFTER ${body} END`);
    }
  });
  const fill = sql(
    db,
    `INSERT OR IGNORE INTO sync_outbox (uid) SELECT uid FROM memories WHERE uid >= :from AND uid < :to
     UNION SELECT uid FROM erased WHERE uid >= :from AND uid < :to AND uid NOT GLOB '*_v[0-9]*'`,
  );
  await inSlices(
    shards,
    (shard) => fill.run(rangeOf(shard)),
    (slice) => transact(db, slice),
  );
  setState(db, 'scope', scope);
}

/** As of the last round. */
export function isLocalProject(db: Db, project: string | null): boolean {
  const scope = project !== null && isSyncing(db) && getState(db, 'scope');
  return !!scope && (JSON.parse(scope) as [string, string[]])[1].includes(nameKey(project));
}

/** The last id that a whole round has seen. It outlasts the ledger, as the other computers do. */
export const sentUpTo = (db: Db): number => Number(getMeta(db, 'sync_sent_up_to') ?? 0);

export const noteAllSent = (db: Db): void => setMeta(db, 'sync_sent_up_to', String(lastId(db)));

/** It grows with every write. */
export function outboxMark(db: Db): number {
  return scalar<number | null>(db, 'SELECT max(id) FROM sync_outbox') ?? 0;
}

export function isWaiting(db: Db, uid: string): boolean {
  return !!scalar(db, 'SELECT 1 FROM sync_outbox WHERE uid = ?', uid);
}

export function stopWaiting(db: Db, uid: string): void {
  sql(db, 'DELETE FROM sync_outbox WHERE uid = ?').run(uid);
}

const inShard = 'uid >= :from AND uid < :to';

export function waitingIn(db: Db, shard: number): string[] {
  return column<string>(db, `SELECT uid FROM sync_outbox WHERE ${inShard}`, rangeOf(shard));
}

export function waitingShards(db: Db): number[] {
  const any = `SELECT 1 FROM sync_outbox WHERE ${inShard}`;
  return shards.filter((shard) => scalar(db, any, rangeOf(shard)));
}

/** The uids of a shard's memories and tombstones that are not in the outbox. */
export function settledIn(db: Db, shard: number): string[] {
  return column<string>(
    db,
    `SELECT uid FROM memories WHERE ${inShard}
     UNION SELECT uid FROM erased WHERE ${inShard} AND uid NOT GLOB '*_v[0-9]*'
     EXCEPT SELECT uid FROM sync_outbox WHERE ${inShard}`,
    rangeOf(shard),
  );
}

export function clearOutbox(db: Db, shard: number, mark: number, except: string[]): void {
  sql(
    db,
    `DELETE FROM sync_outbox WHERE ${inShard} AND +id <= :mark
       AND uid NOT IN (SELECT value FROM json_each(:except))`,
  ).run({ ...rangeOf(shard), mark, except: JSON.stringify(except) });
}

export function countOutbox(db: Db): { waiting: number; erasing: number } {
  const erasures = 'SELECT count(*) FROM erased CROSS JOIN sync_outbox USING (uid)';
  return {
    waiting: scalar(db, 'SELECT count(*) FROM sync_outbox') ?? 0,
    erasing: scalar(db, erasures) ?? 0,
  };
}

export function knownPacks(db: Db): KnownPack[] {
  return sql<KnownPack>(db, 'SELECT name, size FROM sync_packs').all();
}

export function notePacks(db: Db, known: KnownPack[], forgotten: string[]): void {
  for (const name of forgotten) sql(db, 'DELETE FROM sync_packs WHERE name = ?').run(name);
  for (const { name, size } of known) {
    sql(db, 'INSERT OR REPLACE INTO sync_packs VALUES (?, ?)').run(name, size);
  }
}
