import { spawnSync } from 'node:child_process';
import { programFile } from '../../src-main/platform/program.ts';
import { spread, type Spread } from '../metrics.ts';
import { count, figure, table, times } from '../report/table.ts';
import { results, type Part, type Run } from '../run.ts';
import { filledStore, serverFor } from '../servers/all.ts';
import { homeIn } from '../servers/inked.ts';
import { withSession } from '../servers/server.ts';

const lanes = ['bare', 'start', 'prompt'] as const;
type Lane = (typeof lanes)[number];

const rows = results<Record<Lane, Spread> & { size: number }>('hook', ({ size }) => size);

const rounds = 30;

/** The lanes take turns, so that a busy computer slows all of them alike. */
function measureHooks(run: Run, folder: string): Record<Lane, Spread> {
  const env = { PATH: process.env.PATH, ...homeIn(run, folder).env };
  const ms: Record<Lane, number[]> = { bare: [], start: [], prompt: [] };
  const hook = [programFile('inked.cjs'), 'hook', 'claude-code'];
  for (const { query } of run.corpus.questions.slice(0, rounds)) {
    const session_id = crypto.randomUUID();
    for (const lane of lanes) {
      const event =
        lane === 'start'
          ? { hook_event_name: 'SessionStart', source: 'startup' }
          : { hook_event_name: 'UserPromptSubmit', prompt: query };
      const input = JSON.stringify({ session_id, cwd: folder, ...event });
      const began = performance.now();
      const { stdout } = spawnSync(process.execPath, lane === 'bare' ? ['-e', ''] : hook, {
        env,
        input,
      });
      ms[lane].push(performance.now() - began);
      // A hook hides its faults, and one that failed at once must not count as quick.
      if (lane === 'start' && !stdout.length) throw new Error('The hook gave no briefing.');
    }
  }
  return { bare: spread(ms.bare), start: spread(ms.start), prompt: spread(ms.prompt) };
}

export const hook: Part = {
  async measure(run) {
    const server = await serverFor(run, 'inked');
    for (const size of run.sizes ?? [1000, 100_000]) {
      const folder = await filledStore(run, server, size);
      await withSession(server, folder, async (session) => {
        // This starts the host, and keeps it running.
        await session.search('ALL');
        rows.add(run, { size, ...measureHooks(run, folder) });
      });
    }
  },

  tables: (run) => ({
    hook: table(
      ['Memories', 'Bare Node', 'Hook at the start', '÷ bare', 'Hook on a prompt', '÷ bare'],
      rows
        .all(run)
        .sort((a, b) => a.size - b.size)
        .map(({ size, bare, start, prompt }) => [
          count(size),
          figure(bare.median),
          ...[start, prompt].flatMap(({ median }) => [figure(median), times(median / bare.median)]),
        ]),
    ),
  }),
};
