import { distinctTexts } from '../data.ts';
import { evenly, spread, timed } from '../metrics.ts';
import { model, plainModel } from '../plain-model.ts';
import { figure, table, times } from '../report/table.ts';
import { inScratch, results, type Part, type Run } from '../run.ts';
import { homeIn, importFile, installModel, writeImportFile } from '../servers/inked.ts';

const rows = results<{ way: string; perSecond: number }>('indexing', ({ way }) => way);

const size = 1000;
const batches = [1, 8, 32];
/** The indexers take turns, so that a change in the machine's load falls on all of them. */
const turns = 3;
const ours = 'Inked, with the vectors stored';

/** From the moment the model is in use, as the plain loop's loading is not timed either. */
async function indexingRate(run: Run, folder: string, texts: string[]): Promise<number> {
  const home = homeIn(run, folder);
  try {
    await importFile(home, writeImportFile(folder, texts), texts.length);
    // Otherwise the day's backup would start in the midst of the timing.
    await home.command('backup');
    await home.command('models', 'use', model.id);
    const pending = (await home.status())?.search.pending ?? NaN;
    return (1000 * pending) / (await timed(home.settle));
  } finally {
    await home.command('stop');
  }
}

export const indexing: Part = {
  async measure(run) {
    const texts = evenly(distinctTexts(run.corpus), size);
    await installModel(run, model.id);
    const plain = await plainModel(run);
    const ways: Record<string, () => Promise<number>> = {
      [ours]: () => inScratch(run, (folder) => indexingRate(run, folder, texts)),
    };
    for (const batch of batches) {
      ways[`transformers.js, ${batch} at a time`] = async () => {
        await plain.embed(texts.slice(0, 32), batch);
        return (1000 * texts.length) / (await timed(() => plain.embed(texts, batch)));
      };
    }
    const lanes = Object.entries(ways).map(([way, rate]) => ({ way, rate, rates: [] as number[] }));
    for (let turn = 0; turn < turns; turn++) {
      for (const { rate, rates } of lanes) rates.push(await rate());
    }
    await plain.close();
    for (const { way, rates } of lanes) rows.add(run, { way, perSecond: spread(rates).median });
  },

  tables(run) {
    const all = rows.all(run);
    const rate = all.find(({ way }) => way === ours)?.perSecond ?? NaN;
    return {
      indexing: table(
        ['Indexer', 'Memories a second', 'Inked ÷ this'],
        all.map(({ way, perSecond }) => [
          way,
          figure(perSecond),
          way === ours ? '' : times(rate / perSecond),
        ]),
      ),
    };
  },
};
