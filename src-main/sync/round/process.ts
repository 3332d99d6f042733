// The sync process. It does one job and is then ended, so Automerge, age and the network's code
// never stay in the host's memory.
import { readFileSync } from 'node:fs';
import { initializeWasm } from '@automerge/automerge/slim';
import { InkedError } from '../../api/errors.ts';
import { describeForLog } from '../../platform/log.ts';
import { programFile } from '../../platform/program.ts';
import { openMedium } from '../media/medium.ts';
import { nameOfPlace } from '../media/place.ts';
import { kindOf } from '../problem.ts';
import type { Jobs, Store, ToHost, ToProcess } from '../protocol.ts';
import { runRound } from './round.ts';
import { checkKey, createVault, destroyVault, vaultOf } from './vault.ts';

interface UtilityPort {
  on(event: 'message', listener: (event: { data: ToProcess }) => void): void;
  postMessage(message: ToHost): void;
}

const port = (process as { parentPort?: UtilityPort }).parentPort;
const send = (message: ToHost): unknown =>
  port ? port.postMessage(message) : process.send?.(message);

const waiting = new Map<number, (result: never) => void>();
let asked = 0;

function ask<Name extends keyof Store>(asks: Name): Store[Name] {
  const call = (input?: unknown): Promise<never> =>
    new Promise((resolve) => {
      waiting.set(++asked, resolve);
      send({ id: asked, asks, input });
    });
  return call as Store[Name];
}

const store: Store = {
  survey: ask('survey'),
  outgoing: ask('outgoing'),
  holdings: ask('holdings'),
  receive: ask('receive'),
  settle: ask('settle'),
  progress: ask('progress'),
};

const jobs: Jobs = {
  create: async ({ place, from }) => createVault(await openMedium(place), nameOfPlace(place), from),
  async check({ place, key }) {
    await checkKey(await openMedium(place), key, nameOfPlace(place));
    return null;
  },
  async round({ place, key }) {
    await initializeWasm(readFileSync(programFile('automerge.wasm')));
    return runRound(await vaultOf(await openMedium(place), key, nameOfPlace(place)), store);
  },
  async destroy({ place, folder }) {
    await destroyVault(await openMedium(place), folder);
    return null;
  },
};

function fail(error: unknown): void {
  if (!(error instanceof InkedError)) send({ crash: describeForLog(error) });
  else send({ fault: { code: error.code, message: error.message, kind: kindOf(error) } });
}

function hear(message: ToProcess): void {
  if ('job' in message) {
    jobs[message.job](message.input as never).then((result) => send({ result }), fail);
    return;
  }
  waiting.get(message.answers)?.(message.result as never);
  waiting.delete(message.answers);
}

if (port) port.on('message', ({ data }) => hear(data));
else process.on('message', hear);
// A read that hangs in a cloud drive would hold up a gentler exit.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
