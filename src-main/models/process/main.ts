/** The model process: holds one model, and answers its host one call at a time. */
import { messageOf } from '../../api/errors.ts';
import type { Model } from '../catalogue.ts';
import { memoryTask, queryPrompt } from '../prompts.ts';
import { BrokenEngine, dot, normalised, type Loaded } from './engine.ts';
import { loadLlama } from './llama.ts';
import { loadOnnx } from './onnx.ts';
import { packVector, type Reply, type Request } from './protocol.ts';
import { selfCheck } from './self-check.ts';

let model: Model;
let loaded: Loaded;

/** Texts are queries if they come with a task. */
async function embed(texts: string[], task?: string): Promise<Float32Array[]> {
  const embedder = model;
  if (embedder.role !== 'embedder' || !('embed' in loaded)) throw new Error('it cannot embed');
  const vectors = await loaded.embed(
    task ? texts.map((text) => queryPrompt(embedder, task, text)) : texts,
  );
  if (vectors.some(({ length }) => length !== embedder.width)) {
    throw new Error(`its vectors are not ${embedder.width} wide, so its files are another model's`);
  }
  return vectors.map(normalised);
}

async function rerank(task: string, query: string, documents: string[]): Promise<number[]> {
  if (!('rerank' in loaded)) throw new Error('it cannot rerank');
  const scores = await loaded.rerank(task, query, documents);
  if (!scores.every(Number.isFinite)) throw new Error('it gave a score that is not a number');
  return scores;
}

async function scoreAll(task: string, queries: string[], documents: string[]): Promise<number[]> {
  if (model.role === 'reranker') {
    return (await Promise.all(queries.map((query) => rerank(task, query, documents)))).flat();
  }
  const vectors = await embed(documents);
  return (await embed(queries, task)).flatMap((query) => vectors.map((each) => dot(query, each)));
}

async function handle({ name, input }: Request): Promise<unknown> {
  switch (name) {
    case 'load':
      model = input.model;
      loaded = await (model.engine === 'onnx' ? loadOnnx : loadLlama)(input);
      return { device: loaded.device };
    case 'check':
      return selfCheck(model, scoreAll);
    case 'embed':
      return (await embed(input.texts, input.kind === 'query' ? memoryTask : undefined)).map(
        packVector,
      );
    case 'rerank':
      return rerank(memoryTask, input.query, input.documents);
  }
}

function answer(request: Request, send: (reply: Reply) => void): void {
  handle(request).then(
    (result) => send({ result }),
    (error) => send({ error: messageOf(error), engineBroken: error instanceof BrokenEngine }),
  );
}

/** Only an Electron utility process has this. Electron ends such a process with the app. */
const { parentPort } = process as {
  parentPort?: {
    on(event: 'message', listener: (event: { data: Request }) => void): void;
    postMessage(reply: Reply): void;
  };
};

if (parentPort) {
  parentPort.on('message', ({ data }) => answer(data, (reply) => parentPort.postMessage(reply)));
} else {
  process.on('message', (request: Request) => answer(request, (reply) => process.send?.(reply)));
  // An orderly exit would wait for the engine's threads, which can take minutes.
  process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
}
