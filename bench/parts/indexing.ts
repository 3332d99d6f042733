import { distinctTexts } from '../data.ts';
import { evenly, timed } from '../metrics.ts';
import { model, plainModel } from '../plain-model.ts';
import { figure, table, times } from '../report/table.ts';
import { inScratch, results, type Part, type Run } from '../run.ts';
import { homeIn, importFile, installModel, writeImportFile } from '../servers/inked.ts';

const rows = results<{ way: string; perSecond: number }>('indexing', ({ way }) => way);

const size = 1000;
const batches = [1, 8, 32];
const ours = 'Inked, with the vectors stored';

/** From the moment the model is in use, as the plain loop's loading is not timed either. */
async function indexingRate(run: Run, folder: string, texts: string[]): Promise<number> {
  const home = homeIn(run, folder);
  try {
    await importFile(home, writeImportFile(folder, texts), texts.length);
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
    const perSecond = await inScratch(run, (folder) => indexingRate(run, folder, texts));
    rows.add(run, { way: ours, perSecond });

    const plain = await plainModel(run);
    for (const batch of batches) {
      await plain.embed(texts.slice(0, 32), batch);
      const ms = await timed(() => plain.embed(texts, batch));
      const way = `transformers.js, ${batch} at a time`;
      rows.add(run, { way, perSecond: (1000 * texts.length) / ms });
    }
    await plain.close();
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
