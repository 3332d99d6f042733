import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { messageOf } from '../src-main/api/errors.ts';
import type { Entry, Version } from './ledger.ts';
import type { Random } from './random.ts';
import type { Site } from './site.ts';
import { createTalk } from './talk.ts';

export interface Tally {
  entries: Entry[];
  faults: string[];
  /** How long each answered call took. */
  milliseconds: number[];
  cutOff: number;
  /** The messages of each transcript, by its folder. */
  said: Map<string, string[]>;
  /** For each hook, whether it gave context. */
  hooks: boolean[];
}

/** One MCP client. Only it changes its memories, so it knows what each read must give. */
export interface User {
  connect(): Promise<void>;
  /** Makes one call after another until the signal. */
  work(signal: AbortSignal): Promise<void>;
  bridgePid(): number | null;
  killBridge(): boolean;
  leave(): Promise<void>;
}

const topics = ['garden', 'release', 'piano', 'invoice', 'allergy', 'train', 'kernel', 'recipe'];
const pauseMs = 800;

const idsIn = (text: string): number[] =>
  [...text.matchAll(/^\(ID: (\d+)/gm)].map((match) => Number(match[1]));

export function createUser(site: Site, name: string, random: Random, tally: Tally): User {
  const mine: Entry[] = [];
  let session: { mcp: Client; pid: number | null; killed: boolean } | null = null;
  let made = 0;
  const talk = createTalk(site, name, tally);

  const fault = (text: string): void => {
    tally.faults.push(`${new Date().toISOString().slice(11, 23)} ${name}: ${text}`);
  };

  async function connect(): Promise<void> {
    const mcp = new Client({ name, version: '1.0.0' });
    const { bridge, env } = site;
    const transport = new StdioClientTransport({ command: process.execPath, args: [bridge], env });
    await mcp.connect(transport);
    session = { mcp, pid: transport.pid, killed: false };
  }

  /** Null if there was no good answer. The only excuse for that is that we killed the bridge. */
  async function call(tool: string, given: Record<string, unknown>): Promise<string | null> {
    if (!session || session.killed) await connect();
    const used = session as NonNullable<typeof session>;
    const start = performance.now();
    try {
      const result = await used.mcp.callTool({ name: tool, arguments: given });
      const { text } = (result.content as [{ text: string }])[0];
      tally.milliseconds.push(performance.now() - start);
      if (!result.isError) return text;
      fault(`${JSON.stringify(given)} was refused: ${text}`);
    } catch (error) {
      if (used.killed) tally.cutOff++;
      else fault(`${JSON.stringify(given)} failed: ${messageOf(error)}`);
    }
    return null;
  }

  /** A retry that was done twice would answer "Already saved" or "Nothing to change". */
  async function write(entry: Entry, next: Version, given: object, says: string): Promise<void> {
    entry.unsure = next;
    const reply = await call('write', { id: entry.id, ...given });
    if (reply === null) return void mine.splice(mine.indexOf(entry), 1);
    entry.id ??= Number(/ID: (\d+)/.exec(reply)?.[1]);
    entry.acknowledged.push(next);
    entry.unsure = null;
    if (!reply.startsWith(`${says} ID: ${entry.id}`)) fault(`Expected "${says}", got: ${reply}`);
  }

  const textFor = ({ token, acknowledged }: Entry): string =>
    `The ${random.pick(topics)} and the ${random.pick(topics)} of ${token}, take ${acknowledged.length}.`;

  function save(): Promise<void> {
    const entry: Entry = { token: `zq${name}${++made}`, id: null, acknowledged: [], unsure: null };
    mine.push(entry);
    tally.entries.push(entry);
    const content = textFor(entry);
    const given = { sTool: 'NEW', content, tags: [random.pick(topics)], project: name };
    return write(entry, { content, trashed: false }, given, 'Saved as');
  }

  function update(entry: Entry, { content, trashed }: Version): Promise<void> {
    if (trashed) return write(entry, { content, trashed: false }, { sTool: 'RESTORE' }, 'Restored');
    if (!random.below(3)) {
      return write(entry, { content, trashed: true }, { sTool: 'DELETE' }, 'Deleted');
    }
    const next = { content: textFor(entry), trashed };
    return write(entry, next, { sTool: 'UPDATE', content: next.content }, 'Updated');
  }

  async function recall({ id, token }: Entry, { content, trashed }: Version): Promise<void> {
    const reply = await call('read', { search: trashed || random.below(3) ? token : `#${id}` });
    if (reply === null) return;
    const right = trashed
      ? !idsIn(reply).includes(id as number)
      : idsIn(reply)[0] === id && reply.includes(content);
    if (!right) fault(`Memory ${id} is "${content}"${trashed ? ', trashed' : ''}, but: ${reply}`);
  }

  /** A cut-off write leaves its memory in doubt, so only the others are compared. */
  async function listAll(): Promise<void> {
    const listed: number[] = [];
    let cursor: string | undefined;
    do {
      const reply = await call('read', { search: 'ALL', project: name, cursor });
      if (reply === null) return;
      listed.push(...idsIn(reply));
      cursor = /cursor: "([^"]+)"$/.exec(reply)?.[1];
    } while (cursor);
    for (const { id, acknowledged } of mine) {
      const times = listed.filter((other) => other === id).length;
      if (times !== Number(!acknowledged.at(-1)?.trashed)) fault(`ALL lists ${id} ${times} times`);
    }
  }

  async function converse(): Promise<void> {
    const word = await talk.say();
    const reply = await call('read', { search: word, in: 'conversations' });
    const isFound = reply?.split('\n')[0]?.endsWith(` ${word}.`);
    if (reply !== null && !isFound && !reply.includes('still reading'))
      fault(`${word} was said, but: ${reply}`);
  }

  async function prompt({ token }: Entry): Promise<void> {
    const problem = await talk.hook(`What about ${token}?`);
    if (problem) fault(problem);
  }

  function step(): Promise<unknown> {
    const entry = random.pick(mine);
    const latest = entry?.acknowledged.at(-1);
    const draw = random.below(100);
    if (!entry || !latest || draw < 20) return save();
    if (draw < 50) return update(entry, latest);
    if (draw < 78) return recall(entry, latest);
    if (draw < 83) return converse();
    if (draw < 85) return prompt(entry);
    if (draw < 90) return listAll();
    return call('read', { search: `what about my ${random.pick(topics)}?`, topr: 5 });
  }

  return {
    connect,
    async work(signal) {
      while (!signal.aborted) {
        await step();
        await sleep(random.below(pauseMs));
      }
    },
    bridgePid: () => session?.pid ?? null,
    killBridge() {
      if (!session?.pid || session.killed) return false;
      session.killed = true;
      return process.kill(session.pid, 'SIGKILL');
    },
    leave: async () => session?.mcp.close(),
  };
}
