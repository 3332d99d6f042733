import { programFile } from '../../src-main/platform/program.ts';
import { evenly, spread, timed, type Spread } from '../metrics.ts';
import { count, figure, table, times } from '../report/table.ts';
import { results, type Part } from '../run.ts';
import { filledStore, serverFor } from '../servers/all.ts';
import { homeIn } from '../servers/inked.ts';
import { connect } from '../servers/server.ts';

interface Row {
  size: number;
  briefing: Spread;
  search: Spread;
}

const rows = results<Row>('briefing', ({ size }) => size);

const rounds = { warmUp: 20, timed: 100 };

export const briefing: Part = {
  async measure(run) {
    for (const size of run.sizes ?? [100_000]) {
      const folder = await filledStore(run, await serverFor(run, 'inked'), size);
      const home = homeIn(run, folder);
      const { call, close } = await connect(
        process.execPath,
        [programFile('inked.cjs')],
        home.env,
        folder,
      );
      const ms = { briefing: [] as number[], search: [] as number[] };
      try {
        for (const { query } of evenly(run.corpus.questions, rounds.warmUp + rounds.timed)) {
          // The store changes between conversations, so no briefing can be the last one again.
          await call('write', { sTool: 'NEW', content: `Asked "${query}" (${Date.now()})` });
          ms.briefing.push(await timed(() => call('read', { search: 'ALL', brief: true })));
          ms.search.push(await timed(() => call('read', { search: query })));
        }
      } finally {
        await close();
        await home.command('stop');
      }
      const counted = (all: number[]): Spread =>
        spread(all.slice(Math.min(rounds.warmUp, all.length >> 1)));
      rows.add(run, { size, briefing: counted(ms.briefing), search: counted(ms.search) });
    }
  },

  tables: (run) => ({
    briefing: table(
      ['Memories', 'Briefing', 'p95', 'Search', 'p95', 'Briefing ÷ search'],
      rows
        .all(run)
        .map(({ size, briefing: brief, search }) => [
          count(size),
          ...[brief.median, brief.p95, search.median, search.p95].map(figure),
          times(brief.median / search.median),
        ]),
    ),
  }),
};
