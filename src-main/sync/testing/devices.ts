// Real stores that sync in this process, over a medium that a test controls.
import { rmSync } from 'node:fs';
import { decodeChange } from '@automerge/automerge';
import { generateX25519Identity } from 'age-encryption';
import { column, transact } from '../../db/handle.ts';
import { getMemories } from '../../db/queries.ts';
import { beginChange, editMemory } from '../../memories/changes.ts';
import { eraseMemories } from '../../memories/erase.ts';
import { countOutbox } from '../../memories/sharing/ledger.ts';
import { describeConflict, unsettled } from '../../review/conflicts.ts';
import { resetIndexes } from '../../search/indexes.ts';
import { copyStore } from '../../storage/copy.ts';
import { scratchEnvironment, scratchStore } from '../../testing/scratch.ts';
import { shardOfPack, vaultFile } from '../layout.ts';
import { unpack } from '../round/pack.ts';
import { runRound } from '../round/round.ts';
import { vaultOf } from '../round/vault.ts';
import { oneRound } from '../rounds.ts';
import { openSettings } from '../settings.ts';

/** `log` lists every write and deletion. */
export function memoryMedium(files = new Map()) {
  const log = [];
  return {
    files,
    log,
    list: async (folder) =>
      [...files]
        .filter(([path]) => path.startsWith(`${folder}/`))
        .map(([path, bytes]) => ({ name: path.slice(folder.length + 1), size: bytes.length })),
    get: async (path) => files.get(path),
    put: async (path, bytes) => void (files.set(path, bytes), log.push({ path, bytes })),
    delete: async (path) => void (files.delete(path) && log.push({ path })),
  };
}

export async function newVault(medium = memoryMedium()) {
  const key = await generateX25519Identity();
  const vault = await vaultOf(medium, key, 'the test');
  await vault.write(vaultFile, {});
  return { key, medium, vault };
}

export const packPaths = ({ files }) =>
  [...files.keys()].filter((path) => shardOfPack(path.split('/').at(-1)) !== undefined);

/** Every change of every document in the vault, with nothing merged away. */
export async function decrypted({ key, medium }) {
  const vault = await vaultOf(medium, key, 'the test');
  let all = '';
  for (const { name } of await vault.list()) {
    const { content } = await vault.read(name);
    for (const { memory, changes } of content?.documents
      ? unpack(content).documents.values()
      : []) {
      all +=
        JSON.stringify(memory) + JSON.stringify(changes.map((change) => decodeChange(change).ops));
    }
  }
  return all;
}

const copies = { withoutReaders: async (work) => work(), eraseFromBackups: async () => {} };
const overIpc = (value) => value && JSON.parse(JSON.stringify(value));

/** `wrap` may put faults between the round and its medium or store. */
export function device(name, { key, medium }, env = scratchEnvironment()) {
  const settings = openSettings(env.paths);
  settings.choose({ computer: name });
  if (!settings.membership()) settings.setMembership({ place: { kind: 'folder', path: '/' }, key });
  const self = {
    ...scratchStore(env),
    ...{ name, settings, medium },
    all: (where = '1') =>
      getMemories(self.db, column(self.db, `SELECT id FROM memories WHERE ${where} ORDER BY id`)),
    live: () =>
      self
        .all('trashed_at IS NULL')
        .map(({ content }) => content)
        .sort(),
    trash: () =>
      self
        .all('trashed_at IS NOT NULL')
        .map(({ content }) => content)
        .sort(),
    history: () => column(self.db, 'SELECT content FROM revisions'),
    /** Takes a text, or a memory. */
    find: (text) => (text.id ? text : self.all().find(({ content }) => content === text)),
    edit: (text, patch) =>
      transact(self.db, () =>
        editMemory(self.db, beginChange(self.db, 'test', 'edit'), self.find(text).id, patch),
      ),
    erase: (text, options) => eraseMemories(self.db, [self.find(text).id], options),
    conflicts: () =>
      unsettled(self.db).map((one) => describeConflict(self.db, one).texts.map((t) => t.content)),
    outbox: () => countOutbox(self.db),
    sync(wrap = (part) => part) {
      const runJob = async (_, __, { store }) => {
        const calls = Object.entries(store).map(([asks, call]) => [
          asks,
          async (input) => overIpc(await call(overIpc(input))),
        ]);
        const vault = await vaultOf(wrap(self.medium), key, 'the test');
        return runRound(vault, wrap(Object.fromEntries(calls)));
      };
      const parts = { env, db: self.db, copies, settings, runJob };
      return oneRound(parts, new AbortController().signal, () => {});
    },
    /** Makes a backup, and gives the function that restores it. */
    backUp() {
      const file = `${env.paths.store}.${Math.random()}`;
      copyStore(env.paths.store, file).close();
      return () => {
        self.db.close();
        for (const end of ['', '-wal', '-shm']) rmSync(env.paths.store + end, { force: true });
        const restored = copyStore(file, env.paths.store);
        resetIndexes(restored);
        restored.close();
        Object.assign(self, scratchStore(env));
      };
    },
  };
  return self;
}

/** Rounds on every device in turn, until one turn writes nothing. Gives the number of turns. */
export async function settle(...devices) {
  const written = () => devices.reduce((sum, { medium }) => sum + medium.log.length, 0);
  for (let turn = 1; turn < 8; turn++) {
    const before = written();
    for (const one of devices) {
      const { problem } = await one.sync();
      if (problem) throw new Error(`${problem.message} ${one.env.logged}`);
    }
    if (written() === before) return turn;
  }
  throw new Error('The rounds do not stop writing.');
}

/** Two devices that share these memories. */
export async function pair(...texts) {
  const cloud = await newVault();
  const [laptop, desk] = [device('laptop', cloud), device('desk', cloud)];
  for (const text of texts) laptop.save(text);
  await settle(laptop, desk);
  return { cloud, laptop, desk, both: [laptop, desk] };
}

export async function atTime(vi, time, work) {
  const clock = vi.spyOn(Date, 'now').mockReturnValue(time);
  try {
    return await work();
  } finally {
    clock.mockRestore();
  }
}
