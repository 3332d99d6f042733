import * as fs from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratchFolder, scratchStore } from '../../testing/scratch.ts';
import { column } from '../../db/handle.ts';
import { using } from '../copy.ts';
import { readRows } from './pages.ts';
import { gather } from './gather.ts';
import { notes } from '../testing/scratch-storage.ts';

test('every row that SQLite wrote is read back, whatever its size', async () => {
  const folder = scratchFolder();
  const text = fc
    .tuple(fc.string({ unit: 'binary', maxLength: 10 }), fc.nat(1500))
    .map(([part, times]) => part.repeat(times));
  const row = fc.tuple(text, fc.option(fc.maxSafeInteger()));
  let files = 0;
  await fc.assert(
    fc.property(fc.array(row, { maxLength: 40 }), fc.boolean(), (rows, withRowid) => {
      const path = join(folder, `${files++}.db`);
      const db = new Database(path);
      db.exec(`PRAGMA synchronous = OFF; CREATE TABLE t
        (n INTEGER PRIMARY KEY, a TEXT, b INTEGER) ${withRowid ? '' : 'WITHOUT ROWID'}`);
      rows.forEach((values, n) => db.prepare('INSERT INTO t VALUES (?, ?, ?)').run(n, ...values));
      db.close();
      const read = [];
      for (const { rowid, values } of readRows(path)) read[rowid ?? values[0]] = values.slice(1);
      expect(read).toEqual(rows);
    }),
    { numRuns: 40 },
  );
});

test('no damage stops salvage, and it makes up no memory', async () => {
  const { db, env, save } = scratchStore();
  const texts = [...notes(40), 'long '.repeat(3000)];
  for (const text of texts) save(text);
  db.close();
  const whole = fs.readFileSync(env.paths.store);
  const folder = scratchFolder();
  const blot = fc.tuple(fc.nat(whole.length - 1), fc.uint8Array({ maxLength: 300, size: 'max' }));
  let files = 0;
  await fc.assert(
    fc.property(fc.array(blot, { maxLength: 60, size: 'max' }), fc.nat(9000), (blots, cut) => {
      const bytes = Buffer.from(whole.subarray(0, whole.length - cut));
      for (const [at, noise] of blots) Buffer.from(noise).copy(bytes, Math.min(at, bytes.length));
      const path = join(folder, `${files++}.db`);
      fs.writeFileSync(path, bytes);
      const found = using(gather(path, `${path}.found`), (gathered) =>
        column(gathered, 'SELECT content FROM memories'),
      );
      expect(texts).toEqual(expect.arrayContaining(found));
    }),
    { numRuns: 60 },
  );
});
