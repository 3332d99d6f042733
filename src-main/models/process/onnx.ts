import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type * as Transformers from '@huggingface/transformers';
import { runByLength } from '../batches.ts';
import type { EmbedderModel, RerankerModel } from '../catalogue.ts';
import {
  endOfText,
  judgePrefix,
  judgeSuffix,
  judgeTokens,
  neutralised,
  truncated,
} from '../prompts.ts';
import { importEngine, threads, type Loaded } from './engine.ts';
import type { Load } from './protocol.ts';

/** Bounds batch × tokens, and with it the largest allocation. A CPU gains nothing from more. */
const batchTokens = 256;

const gpuDevice = process.platform === 'win32' ? 'dml' : 'webgpu';

interface Session {
  encode(text: string): number[];
  /** With the start and end tokens that the model was trained on, cut to `limit`. */
  encodeWhole(text: string, limit: number): number[];
  /** Pads the rows on the right. A pair's second text starts at `secondText`. */
  run(rows: number[][], secondText?: number): Promise<Transformers.Tensor>;
}

export async function loadOnnx(load: Load): Promise<Loaded> {
  const { model } = load;
  const device = load.gpu ? gpuDevice : 'cpu';
  const session = await openSession(load, device);
  if (model.role === 'embedder') return { device, embed: (texts) => embed(session, model, texts) };
  const score = model.scoring === 'pair' ? scorePairs : scoreAnswers;
  return { device, rerank: (...input) => score(session, model, ...input) };
}

async function openSession(
  { model, folder, engineFolder }: Load,
  device: typeof gpuDevice | 'cpu',
): Promise<Session> {
  const library = await importEngine<typeof Transformers>(
    '@huggingface/transformers',
    engineFolder,
  );
  library.env.allowRemoteModels = false;
  // The library's error log would print the tokens of a memory.
  library.env.logLevel = library.LogLevel.NONE;

  // Built by hand, because the library's own loader may use the network.
  const json = (name: string): object => JSON.parse(readFileSync(join(folder, name), 'utf8'));
  const tokenizer = new library.PreTrainedTokenizer(
    json('tokenizer.json'),
    json('tokenizer_config.json'),
  );
  const heads = {
    pair: library.AutoModelForSequenceClassification,
    'yes-no': library.AutoModelForCausalLM,
  };
  const architecture = model.role === 'embedder' ? library.AutoModel : heads[model.scoring];
  const network = await architecture.from_pretrained(folder, {
    device,
    // The file's name already says which precision it holds.
    model_file_name: model.files[0].replace(/^onnx\/|\.onnx$/g, ''),
    dtype: 'fp32',
    use_external_data_format: false,
    local_files_only: true,
    session_options: {
      // The arena is faster, but rounds a large model's allocations up past what Electron allows.
      enableCpuMemArena: model.downloadBytes < 200e6,
      enableMemPattern: false,
      intraOpNumThreads: threads(),
      // Threads that spin for long take the cores from the host, the other model and the user.
      extra: { session: { force_spinning_stop: '1', intra_op: { spin_duration_us: '1000' } } },
    },
  });

  return {
    encode: (text) => tokenizer.encode(text, { add_special_tokens: false }),
    encodeWhole(text, limit) {
      const ids = tokenizer.encode(truncated(text, limit));
      if (ids.length > limit) ids.splice(limit - 1, ids.length - limit);
      return ids;
    },
    async run(rows, secondText = Infinity) {
      const length = Math.max(...rows.map((row) => row.length));
      const tensor = (value: (id: number, at: number) => number, pad = 0): Transformers.Tensor => {
        const data = new BigInt64Array(rows.length * length).fill(BigInt(pad));
        rows.forEach((row, index) =>
          row.forEach((id, at) => (data[index * length + at] = BigInt(value(id, at)))),
        );
        return new library.Tensor('int64', data, [rows.length, length]);
      };
      const output = await network({
        input_ids: tensor((id) => id, tokenizer.pad_token_id),
        attention_mask: tensor(() => 1),
        token_type_ids: tensor((_, at) => Number(at >= secondText)),
        num_logits_to_keep: new library.Tensor('int64', [1n], []),
      });
      // A causal model's cache stays on the GPU, where the garbage collector does not free it.
      for (const each of Object.values<Transformers.Tensor>(output)) {
        if (each?.location === 'gpu-buffer') each.dispose();
      }
      return (output.last_hidden_state ?? output.token_embeddings ?? output.logits).to('float32');
    },
  };
}

/** One token's part of an output shaped batch × tokens × width. */
function stateAt(output: Transformers.Tensor, row: number, token: number): Float32Array {
  const [, length = 0, width = 0] = output.dims;
  const start = (row * length + token) * width;
  return (output.data as Float32Array).subarray(start, start + width);
}

function embed(session: Session, model: EmbedderModel, texts: string[]): Promise<Float32Array[]> {
  const { pooling, maxTokens } = model;
  const rows = texts.map((text) =>
    pooling === 'last'
      ? session
          .encode(neutralised(truncated(text, maxTokens)))
          .slice(0, maxTokens - 1)
          .concat(session.encode(endOfText))
      : session.encodeWhole(text, maxTokens),
  );
  // Qwen3's export is not known to respect padding, so it gets one text at a time.
  return runByLength(rows, pooling === 'last' ? 1 : batchTokens, async (batch) => {
    const output = await session.run(batch);
    return batch.map(({ length }, row) => {
      const vector = stateAt(output, row, pooling === 'last' ? length - 1 : 0).slice();
      // A sum serves for the mean, since the vector is normalised afterwards.
      for (let token = 1; pooling === 'mean' && token < length; token++) {
        const state = stateAt(output, row, token);
        for (let i = 0; i < state.length; i++) vector[i] = (vector[i] ?? 0) + (state[i] ?? 0);
      }
      return vector;
    });
  });
}

function scorePairs(
  session: Session,
  { maxTokens }: RerankerModel,
  _task: string,
  query: string,
  documents: string[],
): Promise<number[]> {
  const first = session.encodeWhole(query, maxTokens >> 2);
  const rows = documents.map((document) =>
    first.concat(session.encodeWhole(document, maxTokens - first.length).slice(1)),
  );
  return runByLength(rows, batchTokens, async (batch) => [
    ...((await session.run(batch, first.length)).data as Float32Array),
  ]);
}

async function scoreAnswers(
  session: Session,
  { maxTokens }: RerankerModel,
  task: string,
  query: string,
  documents: string[],
): Promise<number[]> {
  const prefix = session.encode(judgePrefix);
  const suffix = session.encode(judgeSuffix);
  const room = maxTokens - prefix.length - suffix.length;
  const scores: number[] = [];
  for (const document of documents) {
    const middle = judgeTokens(session.encode, { task, query, document }, room);
    const output = await session.run([[...prefix, ...middle, ...suffix]]);
    const logits = stateAt(output, 0, (output.dims[1] ?? 0) - 1);
    const logit = (word: string): number => logits[session.encode(word)[0] ?? -1] ?? NaN;
    scores.push(logit('yes') - logit('no'));
  }
  return scores;
}
