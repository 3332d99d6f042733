// The host's side. Reading, searching and erasing happen in a thread that starts on first use, so
// none of them holds up a read of memories, and they cost nothing while no source is on.
import { existsSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import type { sourceOperations } from '../api/conversations.ts';
import { failure, InkedError, unwrap, type Outcome } from '../api/errors.ts';
import type { Environment, Feature } from '../platform/environment.ts';
import { describeForLog } from '../platform/log.ts';
import { programFile } from '../platform/program.ts';
import type { Archive, State } from './archive.ts';
import { choicesPath } from './choices.ts';
import type { Request, WorkerMessage } from './worker.ts';

type Ask = <Name extends keyof Archive>(
  name: Name,
  ...args: Parameters<Archive[Name]>
) => Promise<Awaited<ReturnType<Archive[Name]>>>;

export interface Conversations extends Feature<typeof sourceOperations> {
  ask: Ask;
  /** As it was last announced. */
  state(): State;
  /** False until the user has turned on a source. */
  inUse(): boolean;
  /** An answer may take a while. */
  busy(): boolean;
}

export function createConversations(env: Environment): Conversations {
  const waiting = new Map<number, (outcome: Outcome) => void>();
  let worker: Worker | undefined;
  let state: State = { behind: false, problems: [], folders: [] };
  let [lastId, changes, isClosed] = [0, 0, false];

  const stopped = (): Outcome =>
    failure(new InkedError('unavailable', 'The search of conversations stopped; try again.'));

  function hear(message: WorkerMessage): void {
    if ('outcome' in message) {
      waiting.get(message.id)?.(message.outcome);
      waiting.delete(message.id);
      return;
    }
    const hasNewProblems = String(state.problems) !== String(message.state.problems);
    state = message.state;
    env.emit('conversations');
    if (hasNewProblems) env.emit('status');
  }

  function start(): Worker {
    worker ??= new Worker(programFile('conversations-worker.cjs'), {
      workerData: env.paths,
      resourceLimits: { maxOldGenerationSizeMb: 2048, maxYoungGenerationSizeMb: 16 },
    })
      .on('message', hear)
      .on('error', (error) => env.log(`Conversations: ${describeForLog(error)}`))
      .on('exit', () => {
        worker = undefined;
        state = { ...state, behind: false };
        for (const answer of waiting.values()) answer(stopped());
        waiting.clear();
      });
    return worker;
  }

  const ask: Ask = async (name, ...args) => {
    const outcome = await new Promise<Outcome>((resolve) => {
      if (isClosed) return resolve(stopped());
      waiting.set(++lastId, resolve);
      start().postMessage({ id: lastId, name, args } satisfies Request);
    });
    return unwrap(outcome) as never;
  };

  async function counting(work: Promise<number>): Promise<{ count: number }> {
    changes++;
    return { count: await work.finally(() => changes--) };
  }

  const inUse = (): boolean => [env.paths.conversations, choicesPath(env.paths)].some(existsSync);
  if (inUse()) start();

  return {
    ask,
    inUse,
    state: () => state,
    busy: () => state.behind || changes > 0,
    handlers: {
      'conversations.sources': () => ask('sources'),
      'conversations.add': async ({ source, env }) => ({ source: await ask('add', source, env) }),
      'conversations.stop': ({ source }) => ask('stop', source).then(() => null),
      'conversations.remove': ({ source }) => counting(ask('remove', source)),
      'conversations.erase': ({ id }) => counting(ask('erase', id)),
      'conversations.exclude': ({ path, excluded }) => counting(ask('exclude', path, excluded)),
      'conversations.export': ({ format, path }) => counting(ask('export', format, path)),
    },
    async close() {
      const closing = worker && ask('close');
      isClosed = true;
      await closing?.catch(() => {});
      await worker?.terminate();
    },
  };
}
