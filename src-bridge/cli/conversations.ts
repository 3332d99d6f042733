import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  clientHomeVariables,
  conversationClients,
  followedClients,
  isFollowedClient,
  placeIn,
  type FileProblem,
  type SourceRow,
} from '../../src-main/api/conversations.ts';
import { InkedError } from '../../src-main/api/errors.ts';
import type { Call } from '../../src-main/api/operations.ts';
import { parse, print, printJson, UsageError, withHost, type Command } from './command.ts';

const counted = (count: number, what = 'conversation'): string =>
  `${count.toLocaleString('en')} ${what}${count === 1 ? '' : 's'}`;

const nameOf = (source: string): string =>
  isFollowedClient(source) ? conversationClients[source] : source;

/** A client by its id or its name, else a path. */
function sourceOf(given: string): string {
  const name = given.trim().toLowerCase().replace(/\s+/g, '-').replace(/-cli$/, '');
  return followedClients.find((client) => client === name) ?? resolve(given);
}

const fileProblems: Record<FileProblem, string> = {
  format: 'in a format that Inked does not understand',
  damaged: 'damaged, and read only up to the fault',
  'too-large': 'past the limit of 4 GiB, or 64 MiB in one conversation',
  unreadable: 'that Inked is not allowed to read',
};

const problemLines = ({ problems }: SourceRow): string[] =>
  problems.map(
    ({ problem, files, example }) =>
      `  ${counted(files, 'file')} ${fileProblems[problem]}: ${example}${files > 1 ? ' and others' : ''}`,
  );

const sizeOf = ({ conversations, messages, bytes }: SourceRow): string =>
  `${counted(conversations)}, ${counted(messages, 'message')}, ${bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`}`;

async function list(call: Call, json?: boolean): Promise<void> {
  const all = await call('conversations.sources', {});
  if (json) return printJson(all);
  const lines = all.sources.flatMap((row) => {
    const { source, state, detected, reading } = row;
    if (state === 'off') return `${source}: off${detected ? '' : ', no transcripts found'}`;
    const now = reading === null ? state : `reading, ${Math.floor(reading * 100)}%`;
    return [`${source}: ${now}; ${sizeOf(row)}`, ...problemLines(row)];
  });
  lines.push(...all.excluded.map((path) => `Excluded: ${path}`), ...all.problems);
  if (all.sources.every(({ state }) => state === 'off'))
    lines.push('Turn one on with "inked conversations add CLIENT", or give the path of an export.');
  print(lines.join('\n'));
}

async function add(call: Call, given: string): Promise<void> {
  const env = Object.fromEntries(
    clientHomeVariables.flatMap((name) =>
      process.env[name] ? [[name, resolve(process.env[name])]] : [],
    ),
  );
  const { source } = await call('conversations.add', { source: sourceOf(given), env });
  for (let waitMs = 20; ; waitMs = Math.min(2 * waitMs, 250)) {
    const { sources, problems } = await call('conversations.sources', {});
    const row = sources.find((one) => one.source === source);
    if (row?.state !== 'following')
      throw new InkedError('conflict', `${nameOf(source)} was turned off while it was being read.`);
    const progress = row.reading === null ? '' : `reading: ${Math.floor(row.reading * 100)}%`;
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${progress}`);
    if (progress) {
      await sleep(waitMs);
      continue;
    }
    const summary = row.detected ? sizeOf(row) : 'it has no transcripts yet';
    print(
      [`Following ${nameOf(source)}: ${summary}.`, ...problemLines(row), ...problems].join('\n'),
    );
    if (!row.conversations && row.problems.length + problems.length) process.exitCode = 1;
    return;
  }
}

async function remove(call: Call, given: string): Promise<void> {
  const place = placeIn(given);
  if (place && given.includes('.'))
    throw new UsageError(
      `${given} is one message; give c${place.id} to erase its whole conversation.`,
    );
  if (place) {
    await call('conversations.erase', { id: place.id });
    return print(`Erased conversation c${place.id}. It will not be read again.`);
  }
  const source = sourceOf(given);
  const { count } = await call('conversations.remove', { source });
  print(`Removed ${nameOf(source)}, and erased ${counted(count)}. Its own files were not changed.`);
}

const actions: Record<string, (call: Call, given: string) => Promise<void>> = {
  add,
  remove,
  async stop(call, given) {
    await call('conversations.stop', { source: sourceOf(given) });
    print(`Stopped following ${nameOf(sourceOf(given))}. Its conversations are kept.`);
  },
  async exclude(call, given) {
    const path = resolve(given);
    const { count } = await call('conversations.exclude', { path, excluded: true });
    print(`Excluded ${path}, and erased ${counted(count)}.`);
    if (!count && !existsSync(path)) print('There is no such folder now; check its spelling.');
  },
  async include(call, given) {
    await call('conversations.exclude', { path: resolve(given), excluded: false });
    print(`${resolve(given)} is no longer excluded.`);
  },
  async export(call, given) {
    const path = resolve(given);
    const format = /\.md$/i.test(path) ? 'markdown' : 'json';
    const { count } = await call('conversations.export', { path, format });
    print(`Exported ${counted(count)} to ${path}.`);
  },
};

export const conversationsCommand: Command = {
  usage:
    'conversations [list [--json]|add SOURCE|stop SOURCE|remove SOURCE|remove cID|exclude FOLDER|include FOLDER|export FILE]',
  summary: 'Choose which past conversations assistants can search.',
  details: `SOURCE is ${followedClients.join(', ')}, or the path of an export from Claude or ChatGPT.

  add      Reads a source, and keeps following it
  stop     Reads no more of it, and keeps what was read
  remove   Erases all that was kept of a source, or one conversation, such as c12
  exclude  Erases the conversations held in a folder, and reads none from it
  include  Ends an exclusion
  export   Writes all that is kept: JSON, or Markdown if FILE ends in .md

Search them with "inked read WORDS --in conversations".`,
  async run(args) {
    const { values, positionals } = parse(args, { json: { type: 'boolean' } }, 2);
    const [name = 'list', given] = positionals;
    if (name === 'list' && given === undefined) return withHost((call) => list(call, values.json));
    const action = Object.hasOwn(actions, name) ? actions[name] : undefined;
    if (!action || !given?.trim() || (name === 'export' && given === '-'))
      throw new UsageError('Give one of these forms, with quotes around a path that has spaces.');
    return withHost((call) => action(call, given));
  },
};
