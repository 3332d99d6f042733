import { statSync } from 'node:fs';
import { distinctTexts, repeatedTo } from '../data.ts';
import { timed } from '../metrics.ts';
import { cpuSeconds, peakMiB } from '../processes.ts';
import { count, figure, table } from '../report/table.ts';
import { inScratch, results, type Part, type Run } from '../run.ts';
import { homeIn, importFile, writeImportFile } from '../servers/inked.ts';

interface Row {
  size: number;
  seconds: number;
  cpuSeconds: number;
  peakMiB: number;
  storeMiB: number;
}

const rows = results<Row>('import', ({ size }) => size);

async function measureImport(run: Run, folder: string, size: number): Promise<Row> {
  const home = homeIn(run, folder);
  const file = writeImportFile(folder, repeatedTo(size, distinctTexts(run.corpus)));
  let figures;
  try {
    await home.command('read', 'ALL');
    const pid = (await home.status())?.pid ?? NaN;
    const cpuBefore = cpuSeconds(pid);
    const seconds = (await timed(() => importFile(home, file, size))) / 1000;
    figures = { seconds, cpuSeconds: cpuSeconds(pid) - cpuBefore, peakMiB: peakMiB(pid) };
  } finally {
    await home.command('stop');
  }
  return { size, ...figures, storeMiB: statSync(home.paths.store).size / 2 ** 20 };
}

export const importing: Part = {
  async measure(run) {
    for (const size of run.sizes ?? [10_000, 100_000]) {
      rows.add(run, await inScratch(run, (folder) => measureImport(run, folder, size)));
    }
  },

  tables: (run) => ({
    import: table(
      ['Memories', 'Time, s', 'Host CPU, s', 'Host peak memory, MiB', 'Store, MiB'],
      rows
        .all(run)
        .sort((a, b) => a.size - b.size)
        .map((row) => [
          count(row.size),
          ...[row.seconds, row.cpuSeconds, row.peakMiB, row.storeMiB].map(figure),
        ]),
    ),
  }),
};
