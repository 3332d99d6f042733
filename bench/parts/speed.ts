import { closeSync, fsyncSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { distinctTexts } from '../data.ts';
import { evenly, spread, timed, type Spread } from '../metrics.ts';
import { byServer, count, figure, table, times } from '../report/table.ts';
import { inScratch, results, type Part, type Run } from '../run.ts';
import { chosenServers, filledStore } from '../servers/all.ts';
import type { Server, Session } from '../servers/server.ts';

export interface SpeedRow {
  id: string;
  server: string;
  size: number;
  search: Spread;
  save: Spread;
}

export const speedRows = results<SpeedRow>('speed', ({ id, size }) => [id, size]);
const syncRows = results<Spread>('sync', () => null);

const searches = { warmUp: 20, timed: 200 };
const saves = { warmUp: 10, timed: 60 };
/** The servers take turns, so that a change in the machine's load falls on all of them. */
const turns = 4;

const usualServers = ['inked', 'inked+minilm', 'reference', 'libsql', 'memory-service'];
const usualSizes = [1000, 10_000, 100_000, 1_000_000];

async function takingTurns(
  sessions: Session[],
  inputs: string[],
  warmUp: number,
  work: (session: Session, input: string) => Promise<unknown>,
): Promise<Spread[]> {
  const skipped = new Set(evenly([...inputs.keys()], warmUp));
  const lanes = sessions.map((session) => ({ session, ms: [] as number[] }));
  for (const { session } of lanes) {
    for (const input of inputs.filter((_, at) => skipped.has(at))) await work(session, input);
  }
  const counted = inputs.filter((_, at) => !skipped.has(at));
  for (let turn = 0; turn < turns; turn++) {
    for (const { session, ms } of lanes) {
      for (const input of counted.filter((_, at) => at % turns === turn)) {
        ms.push(await timed(() => work(session, input)));
      }
    }
  }
  return lanes.map(({ ms }) => spread(ms));
}

async function measureSize(run: Run, servers: Server[], size: number): Promise<void> {
  const questions = run.corpus.questions.map(({ query }) => query);
  const asked = evenly(questions, searches.warmUp + searches.timed);
  // A store may be kept from an earlier run, and what is saved must be new to it.
  const mark = Date.now();
  const texts = evenly(distinctTexts(run.corpus), saves.warmUp + saves.timed);
  const saved = texts.map((text) => `${text} (${mark})`);

  const stores: [Server, string][] = [];
  for (const server of servers) stores.push([server, await filledStore(run, server, size)]);
  const sessions: Session[] = [];
  try {
    for (const [server, folder] of stores) {
      const session = await server.open(folder);
      sessions.push(session);
      await session.search('start');
      await session.settle?.();
    }
    await sleep(2000);
    const search = await takingTurns(sessions, asked, searches.warmUp, async (session, query) => {
      const { partial } = await session.search(query);
      if (partial) throw new Error(`The search for "${query}" was not whole.`);
    });
    const save = await takingTurns(sessions, saved, saves.warmUp, (on, text) => on.save(text));
    for (const [at, { id, name }] of servers.entries()) {
      const timings = { search: search[at] as Spread, save: save[at] as Spread };
      speedRows.add(run, { id, server: name, size, ...timings });
    }
  } finally {
    for (const session of sessions) await session.close();
  }
}

/** The least that a durable save can cost on this disk. */
async function measureSync(folder: string): Promise<Spread> {
  const file = openSync(join(folder, 'pages'), 'w');
  const page = Buffer.alloc(4096, 1);
  const ms: number[] = [];
  while (ms.length < saves.timed) {
    writeSync(file, page, 0, page.length, 0);
    ms.push(await timed(() => fsyncSync(file)));
  }
  closeSync(file);
  return spread(ms);
}

export const fill: Part = {
  async measure(run) {
    for (const server of await chosenServers(run, usualServers)) {
      for (const size of run.sizes ?? usualSizes) {
        if (size <= server.largest) await filledStore(run, server, size);
      }
    }
  },
  tables: () => ({}),
};

export const speed: Part = {
  async measure(run) {
    const servers = await chosenServers(run, usualServers);
    for (const size of run.sizes ?? usualSizes) {
      const able = servers.filter(({ largest }) => size <= largest);
      await measureSize(run, able, size);
    }
    syncRows.add(run, await inScratch(run, measureSync));
  },

  tables(run) {
    const all = speedRows.all(run).sort((a, b) => a.size - b.size || byServer(a, b));
    const cells = (row: SpeedRow, measure: 'search' | 'save'): string[] => {
      const ours = all.find(({ id, size }) => id === 'inked' && size === row.size);
      const { median, p95 } = row[measure];
      const ratio = ours && ours !== row ? times(median / ours[measure].median) : '';
      return [figure(median), figure(p95), ratio];
    };
    const [sync] = syncRows.all(run);
    return {
      speed: table(
        ['Memories', 'Server', 'Search', 'p95', '÷ Inked', 'Save', 'p95', '÷ Inked'],
        all.map((row) => [
          count(row.size),
          row.server,
          ...cells(row, 'search'),
          ...cells(row, 'save'),
        ]),
        2,
      ),
      sync: sync
        ? `One \`fsync\` of one page takes ${figure(sync.median)} ms on this disk (p95 ${figure(sync.p95)} ms).`
        : '',
    };
  },
};
