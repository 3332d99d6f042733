import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import type { Status } from '../src-main/api/host.ts';
import { backupFiles } from '../src-main/storage/backups/folder.ts';
import { compare, type Entry, type Stored } from './ledger.ts';
import type { Running, Site } from './site.ts';

/** Gives false if it is still not so after that many seconds. */
async function eventually(seconds: number, isSo: () => Promise<boolean>): Promise<boolean> {
  const deadline = performance.now() + seconds * 1000;
  while (!(await isSo())) {
    if (performance.now() > deadline) return false;
    await sleep(1000);
  }
  return true;
}

/** The model must come back by itself, and give every memory its vector. */
export async function searchFaults(site: Site): Promise<string[]> {
  let search: Status['search'] | undefined;
  const ready = await eventually(300, async () => {
    ({ search } = JSON.parse(await site.inked('status', '--json')) as Status);
    return search.state === 'ready' && search.pending === 0;
  });
  return ready ? [] : [`Search by meaning is not ready: ${JSON.stringify(search)}`];
}

/** With its clients gone, everything must end unasked. */
export async function leftoverFaults(site: Site): Promise<string[]> {
  await eventually(120, async () => !(await site.processes()).length);
  const litter = readdirSync(site.paths.home).filter((name) => /draft|set-aside|\.tmp$/.test(name));
  return [
    ...(await site.processes()).map(({ program, pid }) => `${program} (pid ${pid}) is left behind`),
    ...litter.map((name) => `The file ${name} is left behind`),
  ];
}

/** Reads the file itself, so that the verdict does not rest on the code that is being tested. */
export function storeFaults(site: Site, entries: Entry[]): string[] {
  const db = new Database(site.paths.store, { readonly: true });
  const integrity = db.prepare<[], string>('PRAGMA integrity_check').pluck().all();
  const history = db.prepare<[number], Stored>(
    'SELECT content, trashed FROM revisions WHERE memory_id = ? ORDER BY id',
  );
  const store = db
    .prepare<[], Stored>('SELECT id, content, trashed_at IS NOT NULL AS trashed FROM memories')
    .all()
    .map((memory) => ({ ...memory, history: history.all(memory.id) }));
  db.close();
  return [...integrity.filter((line) => line !== 'ok'), ...compare(entries, store)];
}

/** Each host may be killed in the middle of it, and still the daily backup must get made. */
export function backupFaults(site: Site): string[] {
  return backupFiles(site.paths).length ? [] : ['No daily backup was made'];
}

export interface Growth {
  program: string;
  before: number;
  after: number;
}

/**
 * For each program, the process that grew most between the middle third of the samples and the
 * last. The first third is its warm-up, and medians pass over the collector's ups and downs.
 */
export function growthIn(samples: Running[][]): Growth[] {
  const third = Math.floor(samples.length / 3);
  const median = (part: Running[][], pid: number): number => {
    const sizes = part.map((all) => all.find((one) => one.pid === pid)?.mebibytes ?? NaN);
    return sizes.includes(NaN) ? NaN : (sizes.sort((a, b) => a - b)[third >> 1] ?? NaN);
  };
  const all = (samples.at(-1) ?? [])
    .map(({ program, pid }) => ({
      program,
      before: median(samples.slice(-2 * third, -third), pid),
      after: median(samples.slice(-third), pid),
    }))
    .filter(({ before }) => before > 0)
    .sort((a, b) => a.after / a.before - b.after / b.before);
  return [...new Map(all.map((growth) => [growth.program, growth])).values()];
}
