import type Database from 'better-sqlite3';

export type Db = Database.Database;

const statements = new WeakMap<Db, Map<string, Database.Statement>>();

/** A prepared statement, compiled once. Values go in as parameters, never into `text`. */
export function sql<Row = unknown>(db: Db, text: string): Database.Statement<unknown[], Row> {
  let cache = statements.get(db);
  if (!cache) statements.set(db, (cache = new Map()));
  let statement = cache.get(text);
  if (!statement) cache.set(text, (statement = db.prepare(text)));
  return statement as Database.Statement<unknown[], Row>;
}

/** The first column of the first row. */
export function scalar<T = number>(db: Db, text: string, ...values: unknown[]): T | undefined {
  return sql<T>(db, text)
    .pluck()
    .get(...values);
}

/** The first column of every row. */
export function column<T = number>(db: Db, text: string, ...values: unknown[]): T[] {
  return sql<T>(db, text)
    .pluck()
    .all(...values);
}

/** Returns once the work is on disk. Inside another transaction it joins that one. */
export function transact<T>(db: Db, work: () => T): T {
  if (db.inTransaction) return work();
  sql(db, 'BEGIN IMMEDIATE').run();
  try {
    const result = work();
    sql(db, 'COMMIT').run();
    return result;
  } catch (error) {
    if (db.inTransaction) sql(db, 'ROLLBACK').run();
    throw error;
  }
}

/** For what may be lost in a power cut, such as derived data: atomic, but with no disk sync. */
export function transactUnsynced<T>(db: Db, work: () => T): T {
  if (db.inTransaction) return work();
  db.pragma('synchronous = NORMAL');
  try {
    return transact(db, work);
  } finally {
    db.pragma('synchronous = FULL');
  }
}

export function getMeta(db: Db, key: string): string | undefined {
  return scalar<string>(db, 'SELECT value FROM meta WHERE key = ?', key);
}

export function setMeta(db: Db, key: string, value: string): void {
  sql(db, 'INSERT OR REPLACE INTO meta (key, value) VALUES (?, ?)').run(key, value);
}
