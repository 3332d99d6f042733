import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { modelById } from '../../src-main/models/catalogue.ts';
import { programFile } from '../../src-main/platform/program.ts';
import type { Life } from '../data.ts';
import { mean } from '../metrics.ts';
import { count, share, table } from '../report/table.ts';
import { inScratch, log, results, type Part, type Run } from '../run.ts';
import { homeIn, installModel, keysIn, type Home } from '../servers/inked.ts';
import { connect, type Connection } from '../servers/server.ts';

interface Row {
  life: string;
  labelled: boolean;
  model: string | null;
  found: number;
  core: number;
  allCore: number;
  formerInBriefing: number;
  hinted: number;
  searched: number;
  falselyHinted: number;
  unanswerableWeak: number;
  answerableWeak: number;
}

const rows = results<Row>('life', ({ life, labelled, model }) => [life, labelled, model]);

const today = '2026-12-25T12:00:00Z';
const saysWeak = /^(?:These are only weak matches|No memories match)/m;
const namesWeak = /^Only weak matches.*: (\d+)/m;

const isWeak = (reply: string): boolean =>
  saysWeak.test(reply) || (namesWeak.exec(reply)?.[1] ?? null) === keysIn(reply)[0];

interface Client {
  call: Connection['call'];
  setClock(time: string): void;
  settle: Home['settle'];
}

async function withClient<T>(
  run: Run,
  model: string | null,
  work: (client: Client) => Promise<T>,
): Promise<T> {
  return inScratch(run, async (folder) => {
    const clock = join(folder, 'clock');
    const setClock = (time: string): void => {
      writeFileSync(`${clock}.new`, String(Date.parse(time) - Date.now()));
      renameSync(`${clock}.new`, clock);
    };
    setClock(today);
    const home = homeIn(run, folder);
    Object.assign(home.env, {
      TZ: 'UTC',
      BENCH_CLOCK: clock,
      NODE_OPTIONS: `--import ${new URL('../clock.ts', import.meta.url).href}`,
    });
    if (model) await home.command('models', 'use', model);
    const bridge = await connect(process.execPath, [programFile('inked.cjs')], home.env, folder);
    try {
      return await work({ call: bridge.call, setClock, settle: home.settle });
    } finally {
      await bridge.close();
      await home.command('stop');
    }
  });
}

async function live(
  client: Client,
  life: Life,
  labelled: boolean,
): Promise<Omit<Row, 'life' | 'labelled' | 'model'>> {
  const { call, setClock, settle } = client;
  const keyOf = new Map<number, string>();
  const holds = (reply: string, ids: number[]): number =>
    Number(ids.some((id) => keysIn(reply).includes(keyOf.get(id) ?? '')));
  const replacing = life.questions.filter(({ stale }) => stale.length);
  const replaced = (id: number, kind?: string): number[] => [
    ...new Set(
      replacing
        .filter((question) => question.relevant[0] === id && (!kind || question.kind === kind))
        .flatMap(({ stale }) => stale),
    ),
  ];

  await call('read', { search: 'ALL' });
  const [hinted, falselyHinted]: [number[], number[]] = [[], []];
  for (const { id, text, created, project, about, kind, date } of life.memories) {
    await settle();
    setClock(created);
    const labels = labelled && { about, kind, date };
    const reply = await call('write', { sTool: 'NEW', content: text, project, ...labels });
    keyOf.set(id, /ID: (\d+)/.exec(reply)?.[1] ?? '');
    if (replaced(id).length) hinted.push(holds(reply, replaced(id)));
    else falselyHinted.push(Number(keysIn(reply).length > 0));
    for (const old of labelled ? replaced(id, 'current') : []) {
      await call('write', { sTool: 'UPDATE', id: keyOf.get(id), replaces: keyOf.get(old) });
    }
  }
  setClock(today);
  await settle();

  // Before any search, since what searches recall counts towards the briefing.
  const briefing = await call('read', { search: 'ALL', brief: true });
  if (!briefing.includes(today.slice(0, 10))) throw new Error("Inked's clock was not set.");
  const inBriefing = (ids: number[]): number => ids.filter((id) => holds(briefing, [id])).length;

  const answers = [];
  for (const { query, relevant } of life.questions) {
    const reply = await call('read', { search: query });
    answers.push({
      answerable: relevant.length > 0,
      found: holds(reply, relevant),
      weak: Number(isWeak(reply)),
    });
  }
  const searched = [];
  for (const { id, text, created } of life.memories.filter(({ id }) => replaced(id).length)) {
    const until = new Date(Date.parse(created) - 1000).toISOString();
    searched.push(holds(await call('read', { search: text, until }), replaced(id)));
  }

  const answerable = answers.filter((answer) => answer.answerable);
  return {
    found: mean(answerable.map(({ found }) => found)),
    core: inBriefing(life.core),
    allCore: life.core.length,
    formerInBriefing: inBriefing(life.memories.flatMap(({ id }) => replaced(id, 'current'))),
    hinted: mean(hinted),
    searched: mean(searched),
    falselyHinted: mean(falselyHinted),
    unanswerableWeak: mean(answers.filter((answer) => !answer.answerable).map(({ weak }) => weak)),
    answerableWeak: mean(answerable.map(({ weak }) => weak)),
  };
}

const lines: [string, (row: Row) => string][] = [
  ['Right memory in the default three', (row) => share(row.found)],
  ['Core memories in the briefing', (row) => `${row.core} of ${row.allCore}`],
  ['Outdated memories in the briefing', (row) => count(row.formerInBriefing)],
  ["A save's reply shows the fact that it replaces", (row) => share(row.hinted)],
  ['A search for the new text finds that fact', (row) => share(row.searched)],
  ['A save that replaces nothing gets a hint', (row) => share(row.falselyHinted)],
  ['Unanswerable questions called weak', (row) => share(row.unanswerableWeak)],
  ['Answerable questions called weak', (row) => share(row.answerableWeak)],
];

export const life: Part = {
  async measure(run) {
    for (const server of run.servers ?? ['inked', 'inked+minilm']) {
      const [name, model = null, reranker] = server.split('+');
      if (name !== 'inked' || reranker) continue;
      for (const one of run.lives) {
        if (model) await installModel(run, model);
        for (const labelled of [true, false]) {
          log(`${server}, ${one.name}, ${labelled ? 'labelled' : 'bare'}`);
          const figures = await withClient(run, model, (client) => live(client, one, labelled));
          rows.add(run, { life: one.name, labelled, model, ...figures });
        }
      }
    }
  },

  tables(run) {
    const all = rows.all(run);
    const isOneLife = all.every((row) => row.life === all[0]?.life);
    const heading = ({ life: name, labelled, model }: Row): string =>
      `${isOneLife ? '' : `${name}: `}${labelled ? 'Labelled' : 'Bare'}, ${model ? modelById(model).name : 'text'}`;
    return {
      life: table(
        ['', ...all.map(heading)],
        all.length ? lines.map(([label, cell]) => [label, ...all.map(cell)]) : [],
      ),
    };
  },
};
