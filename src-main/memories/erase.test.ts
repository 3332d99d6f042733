import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { expect, test, vi } from 'vitest';
import { firstTidyMs } from '../host/open-store.ts';
import { scratchHost } from '../testing/scratch-host.ts';
import { scratchFolder, scratchStore } from '../testing/scratch.ts';
import { filesHolding, scratchStorage } from '../storage/testing/scratch-storage.ts';
import { addMemory, beginChange, editMemory } from './changes.ts';
import { transact } from '../db/handle.ts';
import { eraseMemories } from './erase.ts';
import { newFields } from '../db/fields.ts';

const mark = (id) => `zq${(id * 7919) % 10007}x${id}qz`;

/** Edits of varied length make SQLite move rows between pages. Gives half of the ids. */
function churn(db) {
  let seed = 1;
  const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
  const ids = Array.from({ length: 3000 }, (_, n) => n + 1);
  const text = (id) => `${mark(id)} and some words `.repeat(1 + random(random(4) ? 6 : 40));
  transact(db, () => {
    const change = beginChange(db, 'test', 'save');
    for (const id of ids) addMemory(db, change, newFields({ content: text(id), tags: [mark(id)] }));
    for (let n = 0; n < ids.length; n++) {
      const id = 1 + random(ids.length);
      editMemory(db, change, id, random(4) ? { content: text(id) } : { trashed: !!random(2) });
    }
  });
  return ids.filter(() => random(2));
}

function traces({ store }, ids) {
  const files = [store, `${store}-wal`].filter(existsSync);
  const bytes = files.map((path) => readFileSync(path, 'latin1')).join();
  const left = new Set(bytes.match(/zq\d+x\d+qz/g));
  return ids.map(mark).filter((word) => left.has(word));
}

test('no page keeps a stale copy of erased text', async () => {
  const { db, env } = scratchStore();
  const erased = churn(db);
  await eraseMemories(db, erased);
  expect(traces(env.paths, erased)).toEqual([]);
});

test('a large store loses its stale copies soon after, and no write with them', async () => {
  const store = await scratchStorage();
  const erased = churn(store.db());
  store.saveAll(['a', 'b', 'c', 'd'].map((word) => `${word}${' '.repeat(1e6)}.`));
  await store.call('create');
  await store.storage.withoutReaders(() => eraseMemories(store.db(), erased));
  store.env.emit('memories');
  const first = store.db();

  await vi.waitFor(() => expect(store.storage.busy()).toBe(true), { timeout: 30_000, interval: 5 });
  const id = store.save('Keeps bees');
  const contents = store.contents();
  await vi.waitFor(() => expect(store.db() ?? first).not.toBe(first), { timeout: 60_000 });
  expect(traces(store.paths, erased)).toEqual([]);
  expect(store.contents()).toEqual(contents);
  expect(store.search('bees')).toEqual([id]);
  expect(await store.call('checkStore')).toEqual([]);
});

/** A host whose erase from the backups has failed, and could now succeed. */
async function afterFailedErase() {
  const host = await scratchHost();
  await host.write({ sTool: 'NEW', content: 'The code word is quokkazine' });
  await host.write({ sTool: 'DELETE', id: 1 });
  // A host keeps house soon after its start, and would finish the erase ahead of the test.
  await sleep(firstTidyMs + 100);
  const { path } = await host.call('backups.create');
  const good = join(scratchFolder(), 'good.db');
  writeFileSync(good, readFileSync(path));
  new Database(path).exec('PRAGMA user_version = 99').close();
  const erase = () => host.call('memories.erase', { ids: [1], fromBackups: true });
  await expect(erase()).rejects.toThrow('still holds the erased text');
  renameSync(good, path);
  return { ...host, erase };
}

test('an erase from the backups that failed can be repeated', async () => {
  const { erase, paths } = await afterFailedErase();
  expect(await erase()).toEqual({ count: 1 });
  expect(filesHolding(paths.backups, 'quokkazine')).toEqual([]);
});

test('an erase from the backups that was cut short is finished by the next host', async () => {
  const { host, paths } = await afterFailedErase();
  await host.close();
  await scratchHost(paths.home);
  await vi.waitFor(() => expect(filesHolding(paths.backups, 'quokkazine')).toEqual([]), 15_000);
});
