import { statSync } from 'node:fs';
import { join } from 'node:path';
import { zstdCompressSync } from 'node:zlib';
import * as fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { scratchFolder } from '../testing/scratch.ts';
import { readFile } from './read-file.ts';
import { readers } from './readers/all.ts';
import * as made from './testing/transcripts.ts';

const turns = ['¿Dejamos Prisma, señor?', 'Sí: 冷启动太慢。'];
const dialogue = [`user: ${turns[0]}`, `assistant: ${turns[1]}`];

async function read(name, content) {
  const path = made.put(join(scratchFolder(), name), content);
  const file = { path, size: statSync(path).size, changedAt: 0 };
  const batches = await Array.fromAsync(readFile(path, file, null));
  const messages = batches.flatMap(({ parts }) => parts.flatMap((part) => part.messages));
  const said = messages
    .filter(({ text }) => text)
    .map(({ speaker, text }) => `${speaker}: ${text}`);
  return { said, problem: batches.at(-1).end.problem };
}
const readLines = (records) => read('a.jsonl', made.jsonLines(records));
const whole = { said: dialogue, problem: null };

test('Claude Code: tools, thoughts, hooks, summaries and subagents are left out', async () => {
  const [ask, reply] = made.claudeCodeRecords(turns);
  const tools = made.claudeCodeRecords([
    [{ type: 'tool_result', content: [{ type: 'text', text: 'output' }] }],
    [
      { type: 'thinking', thinking: 'hmm' },
      { type: 'tool_use', input: { text: 'ls' } },
    ],
  ]);
  const records = [
    { type: 'queue-operation', content: turns[0] },
    ask,
    { type: 'attachment', attachment: { type: 'hook_additional_context', content: ['memory'] } },
    ...['isMeta', 'isSidechain', 'isCompactSummary'].map((mark) => ({ ...ask, [mark]: true })),
    { type: 'hologram', text: 'new' },
    ...tools,
    reply,
  ];
  expect(await readLines(records)).toEqual(whole);
});

test('Codex: each message once, in the old and the new events, packed or not', async () => {
  const [meta, ...rest] = made.codexRecords(turns);
  const content = [{ type: 'input_text', text: '# AGENTS.md instructions' }];
  const injected = { type: 'response_item', payload: { type: 'message', role: 'user', content } };
  const lines = made.jsonLines([meta, injected, ...rest]);
  expect(await read('a.jsonl', lines)).toEqual(whole);
  expect(await read('a.jsonl.zst', zstdCompressSync(lines))).toEqual(whole);
  const old = ['user_message', 'agent_message'].map((type, at) => ({
    type: 'event_msg',
    payload: { type, message: turns[at] },
  }));
  expect(await readLines([meta, ...old])).toEqual(whole);
});

test('Gemini CLI: lines, or the older single document', async () => {
  const [header, ...messages] = made.geminiRecords(turns);
  const more = [{ $set: { lastUpdated: 'now' } }, { id: 'i', type: 'info', content: 'Update!' }];
  expect(await readLines([header, ...messages, ...more])).toEqual(whole);
  expect(await read('a.json', JSON.stringify({ ...header, messages }, null, 2))).toEqual(whole);
});

test('Claude: thinking is left out, and a new kind of block is read by its text', async () => {
  const chat = made.claudeConversation(turns);
  const [ask, reply] = chat.chat_messages;
  ask.content = [{ type: 'voice_note' }];
  reply.content.unshift({ type: 'thinking', thinking: 'hmm' });
  reply.text = `hmm ${reply.text}`;
  expect(await read('conversations.json', JSON.stringify([chat]))).toEqual(whole);
});

test('ChatGPT: only the branch that the user saw last, without what was hidden', async () => {
  const chat = made.chatgptConversation([...turns, 'instructions', 'thoughts']);
  chat.mapping.n3.message.metadata = { is_visually_hidden_from_conversation: true };
  chat.mapping.n4.message.content.content_type = 'thoughts';
  chat.mapping.other = made.chatgptConversation(['', 'first attempt']).mapping.n2;
  expect(await read('conversations.json', JSON.stringify([chat]))).toEqual(whole);
});

test.each([made.claudeConversation, made.chatgptConversation])(
  'an export reads the same however it was saved',
  async (make) => {
    const text = JSON.stringify([make(turns)], null, 2);
    const saved = [
      text,
      `\ufeff${text.replaceAll('\n', '\r\n')}`,
      Buffer.from(`\ufeff${text}`, 'utf16le'),
    ];
    for (const content of saved) expect(await read('conversations.json', content)).toEqual(whole);
    const zip = zipSync({
      'x/conversations-000.json': Buffer.from(text),
      'user.json': Buffer.from('{'),
    });
    expect(await read('export.zip', zip)).toEqual(whole);
    const cut = `${text.slice(0, -1)}, {"na`;
    expect(await read('conversations.json', cut)).toEqual({ said: dialogue, problem: 'damaged' });
  },
);

test('a torn line is passed over, and a changed format is reported', async () => {
  const records = made.claudeCodeRecords(turns);
  const lines = made.jsonLines(records);
  expect(await read('a.jsonl', `\ufeff${lines.replaceAll('\n', '\r\n')}{"type":"us`)).toEqual(
    whole,
  );
  const changed = records.map((record) => ({ ...record, message: { body: 'text' } }));
  expect(await readLines(changed)).toEqual({ said: [], problem: 'format' });
});

test('no reader fails on a record with any value in any place', () => {
  const samples = [
    ...made.claudeCodeRecords(turns),
    ...made.codexRecords(turns),
    ...made.geminiRecords(turns),
    made.claudeConversation(turns),
    made.chatgptConversation(turns),
  ];
  fc.assert(
    fc.property(fc.constantFrom(...samples), fc.nat(30), fc.jsonValue(), (sample, place, value) => {
      let count = 0;
      const record = JSON.parse(
        JSON.stringify(sample, (key, old) => (key && count++ === place ? value : old)),
      );
      for (const reader of Object.values(readers)) {
        const reading = reader.read(record, { heardUser: true }, 'a.jsonl');
        for (const { text } of reading.messages ?? []) expect(text).toBeTypeOf('string');
      }
    }),
    { numRuns: 1000 },
  );
});
