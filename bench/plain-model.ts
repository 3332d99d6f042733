import { modelById } from '../src-main/models/catalogue.ts';
import type { Run } from './run.ts';
import { installModel } from './servers/inked.ts';

export const model = modelById('minilm');

export interface PlainModel {
  embed(texts: string[], batch: number): Promise<Float32Array[]>;
  close(): Promise<void>;
}

/** The file that Inked runs, in transformers.js as its docs show it, with no setting changed. */
export async function plainModel(run: Run): Promise<PlainModel> {
  const { pipeline } = await import('@huggingface/transformers');
  const folder = await installModel(run, model.id);
  const extract = await pipeline('feature-extraction', folder, {
    dtype: 'q8',
    local_files_only: true,
  });
  return {
    async embed(texts, batch) {
      const vectors: Float32Array[] = [];
      for (let from = 0; from < texts.length; from += batch) {
        const some = texts.slice(from, from + batch);
        const output = await extract(some, { pooling: 'mean', normalize: true });
        vectors.push(...(output.tolist() as number[][]).map((row) => Float32Array.from(row)));
      }
      return vectors;
    },
    close: () => extract.dispose(),
  };
}
