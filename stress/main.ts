// Many clients work on one store while its processes are killed. docs/dev/stress.md has the method.
import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { backupFaults, growthIn, leftoverFaults, searchFaults, storeFaults } from './inspect.ts';
import { killAtRandom, type Victim } from './killer.ts';
import { seeded } from './random.ts';
import { createSite, type Running, type Site } from './site.ts';
import { startSync } from './sync.ts';
import { conversationFaults, keepErasing } from './talk.ts';
import { createUser, type Tally } from './user.ts';

/** The rest of the run has no kills, because a process that keeps dying cannot show a leak. */
const killingShare = 0.7;
const allowedGrowth = 1.1;

interface Options {
  clients: number;
  minutes: number;
  kills: number;
  seed: string;
  model: string | null;
}

function readOptions(): Options {
  const text = (value: string): { type: 'string'; default: string } => ({
    type: 'string',
    default: value,
  });
  const { values } = parseArgs({
    options: {
      clients: text('32'),
      minutes: text('10'),
      kills: text('200'),
      seed: text('1'),
      model: text('minilm'),
    },
  });
  const number = (name: 'clients' | 'minutes' | 'kills'): number => {
    if (Number(values[name]) > 0) return Number(values[name]);
    throw new Error(`--${name} needs a number above 0.`);
  };
  return {
    clients: number('clients'),
    minutes: number('minutes'),
    kills: number('kills'),
    seed: values.seed,
    model: values.model === 'none' ? null : values.model,
  };
}

/** Letters only, since a client's name is part of each of its tokens. */
const nameOf = (n: number): string => String(n).replace(/\d/g, (d) => 'bcdfghjkmn'.charAt(+d));

async function stress(site: Site, options: Options): Promise<string[]> {
  const { clients, minutes, kills, seed, model } = options;
  const tally: Tally = {
    entries: [],
    faults: [],
    milliseconds: [],
    cutOff: 0,
    said: new Map(),
    hooks: [],
  };
  if (model) await site.inked('models', 'use', model);
  await site.inked('conversations', 'add', 'claude-code');
  const syncFaults = await startSync(site);
  const users = Array.from({ length: clients }, (_, n) =>
    createUser(site, nameOf(n), seeded(`${seed} client ${n}`), tally),
  );
  await Promise.all(users.map((user) => user.connect()));

  const stop = new AbortController();
  const working = Promise.all(users.map((user) => user.work(stop.signal)));
  const erasing = keepErasing(site, stop.signal);
  const durationMs = minutes * 60_000 * killingShare;
  const victims: Victim[] = model ? ['host', 'bridge', 'model'] : ['host', 'bridge'];
  const killed = await killAtRandom(site, users, seeded(seed), { kills, durationMs, victims });
  console.log(`Killed ${killed.host} hosts, ${killed.bridge} bridges, ${killed.model} models`);

  const samples: Running[][] = [];
  while (samples.length < 60) {
    await sleep((minutes * 60_000 - durationMs) / 60);
    samples.push(await site.processes());
  }
  stop.abort();
  await working;

  const { entries, faults, cutOff } = tally;
  faults.push(...(await erasing), ...(await syncFaults()));
  // This returns once everything has been read.
  await site.inked('conversations', 'add', 'claude-code');
  if (model) faults.push(...(await searchFaults(site)));
  await Promise.all(users.map((user) => user.leave()));
  faults.push(
    ...(await leftoverFaults(site)),
    ...storeFaults(site, entries),
    ...conversationFaults(site, tally),
    ...backupFaults(site),
  );

  const times = tally.milliseconds.sort((a, b) => a - b);
  const at = (share: number): string => (times[Math.ceil(times.length * share) - 1] ?? 0).toFixed();
  const writes = entries.reduce((sum, entry) => sum + entry.acknowledged.length, 0);
  console.log(`${times.length} calls answered, ${cutOff} cut off with their bridge`);
  console.log(`${writes} writes acknowledged, to ${entries.length} memories`);
  const [said, given] = [[...tally.said.values()].flat(), tally.hooks.filter(Boolean)];
  console.log(
    `${said.length} messages followed; ${given.length} of ${tally.hooks.length} hooks gave context`,
  );
  console.log(`A call took ${at(0.5)} ms at the median, and at most ${at(1)} ms`);

  const growths = growthIn(samples);
  if (!growths.some(({ program }) => program === 'host.cjs')) faults.push('The host died unasked');
  for (const { program, before, after } of growths) {
    const line = `${program} went from ${before.toFixed()} to ${after.toFixed()} MiB`;
    console.log(line);
    if (after > before * allowedGrowth) faults.push(line);
  }
  return faults;
}

if (process.platform === 'win32') throw new Error('The stress test needs `ps`; run it in WSL.');
const options = readOptions();
const site = createSite();
console.log(`${options.clients} clients for ${options.minutes} minutes, in ${site.folder}`);
try {
  const faults = await stress(site, options);
  for (const fault of faults.slice(0, 40)) console.log(`FAULT ${fault}`);
  console.log(faults.length ? `Failed with ${faults.length} faults; the folder is kept` : 'Passed');
  if (faults.length) process.exitCode = 1;
  else rmSync(site.folder, { recursive: true });
} finally {
  for (const { pid } of await site.processes()) process.kill(pid, 'SIGKILL');
}
