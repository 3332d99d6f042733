import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { scratchHost } from '../testing/scratch-host.ts';

test("a memory that got a new id is known to be in the original's store too", async () => {
  const { call, write, read, paths } = await scratchHost();
  await write({ sTool: 'NEW', content: 'Sails' });
  const original = join(paths.home, 'memories.db');
  new Database(original)
    .exec('CREATE TABLE memories (id INTEGER PRIMARY KEY, content TEXT, created_at DATETIME)')
    .exec(`INSERT INTO memories VALUES (1, 'Rows', '2025-06-01 08:30:00')`)
    .close();
  expect(await read({ search: 'Rows' })).toContain('(ID: 2');
  expect(await call('backups.holding', { ids: [2] })).toMatchObject({ original });
  expect(await call('backups.holding', { ids: [1] })).toMatchObject({ original: null });
});
