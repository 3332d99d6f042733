import { spread, timed, type Spread } from '../metrics.ts';
import { byServer, count, figure, table, times } from '../report/table.ts';
import { results, type Part, type Run } from '../run.ts';
import { chosenServers, filledStore, serverFor } from '../servers/all.ts';
import { withSession } from '../servers/server.ts';

const handshakes = results<Spread & { id: string; server: string }>('handshake', ({ id }) => id);
const firstCalls = results<Spread & { size: number }>('first-call', ({ size }) => size);

const starts = 20;
const coldStarts = 5;

async function measureHandshakes(run: Run): Promise<void> {
  const lanes = [];
  for (const server of await chosenServers(run, ['inked', 'reference', 'libsql'])) {
    lanes.push({ server, folder: await filledStore(run, server, 1000), ms: [] as number[] });
  }
  // One start more, which brings the program's files into the system's cache and is left out.
  for (let start = 0; start <= starts; start++) {
    for (const { server, folder, ms } of lanes) {
      const began = performance.now();
      await withSession(server, folder, async () => ms.push(performance.now() - began));
    }
  }
  for (const { server, ms } of lanes) {
    handshakes.add(run, { id: server.id, server: server.name, ...spread(ms.slice(1)) });
  }
}

async function measureFirstCalls(run: Run): Promise<void> {
  const server = await serverFor(run, 'inked');
  for (const size of run.sizes ?? [10_000, 100_000, 1_000_000]) {
    const folder = await filledStore(run, server, size);
    const ms: number[] = [];
    for (const { query } of run.corpus.questions.slice(0, coldStarts)) {
      ms.push(await withSession(server, folder, (session) => timed(() => session.search(query))));
    }
    firstCalls.add(run, { size, ...spread(ms) });
  }
}

export const start: Part = {
  async measure(run) {
    await measureHandshakes(run);
    await measureFirstCalls(run);
  },

  tables(run) {
    const all = handshakes.all(run).sort(byServer);
    const ours = all.find(({ id }) => id === 'inked');
    return {
      handshake: table(
        ['Server', 'Start to finished handshake', 'p95', '÷ Inked'],
        all.map((row) => [
          row.server,
          figure(row.median),
          figure(row.p95),
          ours && ours !== row ? times(row.median / ours.median) : '',
        ]),
      ),
      'first-call': table(
        ['Memories', 'First search, with no host running', `Slowest of ${coldStarts}`],
        firstCalls
          .all(run)
          .sort((a, b) => a.size - b.size)
          .map(({ size, median, p95 }) => [count(size), figure(median), figure(p95)]),
      ),
    };
  },
};
