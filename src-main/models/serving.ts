import { messageOf } from '../api/errors.ts';
import { version } from '../platform/program.ts';
import { batches, runByLength } from './batches.ts';
import type { EmbedderModel, Model, RerankerModel } from './catalogue.ts';
import { digest } from './installed.ts';
import { unpackVector } from './process/protocol.ts';
import { memoryTask, queryPrompt } from './prompts.ts';
import type { Embedder, Reranker } from './runtime.ts';
import type { State } from './state.ts';
import { supervise, type Supervision, type Supervisor } from './supervisor.ts';
import { untilAborted } from './scheduler.ts';

/** An installed model in use: its supervisor, and the embedder or reranker that search calls. */
export interface Serving {
  model: Model;
  /** Changes with whatever could change the choice of device. */
  key: string;
  supervisor: Supervisor;
  embedder: Embedder | null;
  reranker: Reranker | null;
}

export function servingKey(state: State, filesDigest: string): string {
  return digest([filesDigest, state.get().forceCpu, version]);
}

export function serve(
  {
    state,
    ...supervision
  }: { state: State } & Pick<Supervision, 'env' | 'scheduler' | 'timings' | 'eager' | 'changed'>,
  model: Model,
  filesDigest: string,
): Serving {
  const { env } = supervision;
  const key = servingKey(state, filesDigest);
  const saved = state.get().devices[model.id];
  const supervisor = supervise({
    ...supervision,
    model,
    forceCpu: state.get().forceCpu,
    deviceChoice: saved?.key === key ? saved : null,
    saveDeviceChoice(deviceChoice) {
      try {
        state.update(({ devices }) => (devices[model.id] = { ...deviceChoice, key }));
      } catch (error) {
        // On a full disk the model still works; the devices are only compared again next time.
        env.log(`The choice of device was not saved: ${messageOf(error)}`);
      }
    },
  });
  return {
    model,
    key,
    supervisor,
    embedder: model.role === 'embedder' ? embedderOf(model, filesDigest, supervisor) : null,
    reranker: model.role === 'reranker' ? rerankerOf(model, supervisor) : null,
  };
}

function embedderOf(model: EmbedderModel, filesDigest: string, supervisor: Supervisor): Embedder {
  const { id, width, languages, passageCharacters, unrelatedBelow, similarAbove } = model;
  const usage = [model.pooling, model.maxTokens, queryPrompt(model, memoryTask, '')];
  return {
    fingerprint: `${id}:${digest([filesDigest, usage])}`,
    width,
    languages,
    passageCharacters,
    unrelatedBelow,
    similarAbove,
    embed: (texts, kind, options = {}) =>
      untilAborted(
        runByLength(texts, model.batchCharacters, async (batch) =>
          (await supervisor.run('embed', { texts: batch, kind }, options)).map(unpackVector),
        ),
        options.signal,
      ),
  };
}

function rerankerOf(model: RerankerModel, supervisor: Supervisor): Reranker {
  const { languages, depth } = model;
  return {
    languages,
    depth,
    async rerank(query, documents, { signal } = {}) {
      const scores: number[] = [];
      // Wider than an embedder's batch: nothing more urgent waits, and the process sorts by length.
      const budget = model.scoring === 'pair' ? 8 * model.batchCharacters : model.batchCharacters;
      // All are queued at once and run in order, so that no indexing slips in between.
      const runs = batches(documents, ({ length }) => length, budget).map(async (batch) => {
        const input = { query, documents: batch };
        scores.push(...(await supervisor.run('rerank', input, { urgent: true, signal })));
      });
      await untilAborted(Promise.all(runs), signal).catch((error: unknown) => {
        if (!signal?.aborted) throw error;
      });
      return [...scores];
    },
  };
}
