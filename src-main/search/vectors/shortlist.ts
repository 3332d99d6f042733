import Database from 'better-sqlite3';
import { column, sql, transact } from '../../memories/db.ts';
import { loadVectorExtension } from './extension.ts';

/** An index in memory of one sign bit for each dimension. It finds passages worth comparing. */
export interface Shortlist {
  add(passages: [id: number, signs: Buffer][]): void;
  /** The ids of about `size` passages whose signs are most like those of a packed vector. */
  near(vector: Buffer, size: number): number[];
  close(): void;
}

const sampleShare = 1 / 32;

/** Scattered, so that the sample cannot fall into step with a pattern in the store. */
const inSample = (id: number): boolean => (Math.imul(id, 0x9e3779b1) >>> 0) / 2 ** 32 < sampleShare;

export function createShortlist(width: number): Shortlist {
  const db = new Database(':memory:');
  loadVectorExtension(db);
  for (const table of ['every', 'sample']) {
    db.exec(`CREATE VIRTUAL TABLE ${table} USING vec0(signs bit[${width}], chunk_size=512)`);
  }
  const matching = 'signs MATCH vec_quantize_binary(vec_int8(?)) AND k = ?';

  return {
    add: (passages) =>
      transact(db, () => {
        for (const [id, signs] of passages) {
          for (const table of inSample(id) ? ['every', 'sample'] : ['every']) {
            sql(db, `INSERT INTO ${table} (rowid, signs) VALUES (?, vec_bit(?))`).run(
              BigInt(id),
              signs,
            );
          }
        }
      }),
    // vec0 takes k passes over every row to pick k of them, unless a bound on the distance has
    // ruled the rest out. The sample tells which bound lets about `size` through.
    near(vector, size) {
      const k = Math.ceil(size * sampleShare);
      const bound = column(db, `SELECT distance FROM sample WHERE ${matching}`, vector, k)[k - 1];
      const query = `SELECT rowid FROM every WHERE ${matching} AND distance <= ?`;
      return column(db, query, vector, size, bound ?? width);
    },
    close: () => db.close(),
  };
}
