import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { limits } from '../../src-main/api/limits.ts';
import { programFile } from '../../src-main/platform/program.ts';
import { connectToHost } from '../../src-main/wire/connect.ts';
import { distinctTexts, repeatedTo } from '../data.ts';
import { percentile, timed } from '../metrics.ts';
import { count, figure, table } from '../report/table.ts';
import { inScratch, results, type Part, type Run } from '../run.ts';
import { homeIn } from '../servers/inked.ts';
import { seed } from '../servers/seed.ts';
import { connect } from '../servers/server.ts';

interface Row {
  size: number;
  call: string;
  ms: number;
  median: number;
  longest: number;
}

const rows = results<Row>('waiting', ({ size, call }) => [size, call]);

/** What a call leaves to the background goes on after its reply, and so does the reading. */
const afterMs = 3000;

/** No text of this size has many more different words. */
const uuidLog = (): string =>
  Array.from({ length: Math.floor(limits.memoryBytes / 37) }, () => randomUUID()).join('\n');

async function measureWaits(run: Run, folder: string, size: number): Promise<void> {
  const home = homeIn(run, folder);
  seed(home.paths, repeatedTo(size, distinctTexts(run.corpus)));
  // Otherwise the day's backup and check would start in the midst of the timings.
  await home.command('backup');
  const client = (): ReturnType<typeof connect> =>
    connect(process.execPath, [programFile('inked.cjs')], home.env);
  const [reader, writer] = [await client(), await client()];
  const host = await connectToHost(home.paths, { kind: 'cli', name: 'cli' });
  if (!host) throw new Error(`Inked stopped; see ${home.paths.log}.`);
  const { questions } = run.corpus;
  let asked = 0;
  const read = (): Promise<string> =>
    reader.call('read', { search: questions[asked++ % questions.length]?.query });

  async function during<T>(call: string, work: () => Promise<T>): Promise<T> {
    const waits: number[] = [];
    let end = Infinity;
    const reading = (async () => {
      for (; performance.now() < end; await sleep(2)) waits.push(await timed(read));
    })();
    const began = performance.now();
    const result = await work().finally(() => (end = performance.now() + afterMs));
    const ms = performance.now() - began;
    await reading;
    rows.add(run, {
      size,
      call,
      ms,
      median: percentile(waits, 0.5),
      longest: percentile(waits, 1),
    });
    return result;
  }
  const write = (call: string, args: Record<string, unknown>): Promise<string> =>
    during(call, () => writer.call('write', args));
  const undo = (call: string, change: number | null | undefined): Promise<unknown> =>
    during(call, () => host.call('activity.undo', { change: change ?? 0 }));

  try {
    for (let round = 0; round < 200; round++) await read();
    await during('None', async () => {});

    const ids = await host.call('memories.ids', {});
    const many = ids.slice(0, limits.ids);
    await write(`DELETE of ${many.length} ids`, { sTool: 'DELETE', ids: many });
    await write(`RESTORE of ${many.length} ids`, { sTool: 'RESTORE', ids: many });
    await during('Move all to a project', () =>
      host.call('memories.changeMany', { ids, project: 'heron' }),
    );
    const renamed = await during('Rename that project', () =>
      host.call('projects.rename', { from: 'heron', to: 'egret' }),
    );
    await undo('Undo the renaming', renamed.change);

    const [first, second] = [uuidLog(), uuidLog()];
    const saved = await write('Save 1 MiB', { sTool: 'NEW', content: first });
    const id = Number(/ID: (\d+)/.exec(saved)?.[1]);
    await write('Update it', { sTool: 'UPDATE', id, content: second });
    const { entries } = await during('List the activity', () =>
      host.call('activity.list', { kind: 'changes' }),
    );
    await undo('Undo the update', entries[0]?.id);
    await write('Tag it', { sTool: 'UPDATE', id, tags: ['log'] });
    await during('Review', () => host.call('review.list', {}));
    await write('Delete it', { sTool: 'DELETE', id });
    await during('Erase it', () => host.call('memories.erase', { ids: [id] }));

    await during('Delete all', () => host.call('memories.changeMany', { ids, trashed: true }));
    await during('Erase all', () => host.call('memories.erase', { ids }));
  } finally {
    host.close();
    await Promise.all([reader.close(), writer.close()]);
    await home.command('stop');
  }
}

export const waiting: Part = {
  async measure(run) {
    for (const size of run.sizes ?? [10_000]) {
      await inScratch(run, (folder) => measureWaits(run, folder, size));
    }
  },

  tables: (run) => ({
    waiting: table(
      ['Call', 'Memories', 'Its time, ms', 'Median read, ms', 'Longest read, ms'],
      rows
        .all(run)
        .map(({ call, size, ms, median, longest }) => [
          call,
          count(size),
          ...[ms, median, longest].map(figure),
        ]),
    ),
  }),
};
