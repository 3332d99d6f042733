import { rmSync } from 'node:fs';
import { join } from 'node:path';
import {
  chatgptConversation,
  put,
  writeTranscript,
} from '../src-main/conversations/testing/transcripts.ts';
import { expect, test } from './support/fixture.ts';

test('the commands turn sources on, search them, and erase them', async ({ inked }) => {
  const { home } = inked;
  const run = async (...args) => {
    const { code, stdout, stderr } = await inked.run(args);
    return code ? `${code}: ${stderr}` : stdout;
  };
  const transcript = writeTranscript(home, 'claude-code', ['Drop Prisma', 'Done'], {
    cwd: join(home, 'heron'),
  });
  put(join(home, 'chats.json'), JSON.stringify([chatgptConversation(['Is Prisma an ORM?'])]));
  expect(await run('conversations')).toContain(
    'claude-code: off\ncodex: off, no transcripts found',
  );
  expect(await run('conversations', 'add', 'Claude Code')).toMatch(
    /^Following Claude Code: 1 conversation, 2 messages/,
  );
  expect(await run('conversations', 'add', 'chats.json')).toMatch(/chats\.json: 1 conversation/);
  expect(await run('conversations', 'add', 'cursor')).toMatch(
    /^1: There is no client, file or folder/,
  );
  expect(await run('conversations', 'add')).toMatch(/^2: /);

  await run('stop');
  rmSync(transcript);
  const { read } = await inked.client();
  expect(await read('drop Prisma')).toContain('Past conversations match');
  expect(await read('drop Prisma', { in: 'conversations' })).toMatch(
    /^\(Conversation c1\.1, 2026-03-02, claude-code, project heron\) user: Drop Prisma\n\(Conversation c2\.1, 2026-03-02, chatgpt\)/,
  );
  expect(
    JSON.parse(await run('read', 'ORM', '--in', 'conversations', '--json')).quotations,
  ).toMatchObject([{ conversation: 2, number: 1, speaker: 'user', text: 'Is Prisma an ORM?' }]);

  expect(await run('conversations', 'export', 'all.md')).toMatch(/^Exported 2 conversations/);
  expect(await run('conversations', 'remove', 'c2.1')).toMatch(/^2: c2.1 is one message/);
  expect(await run('conversations', 'exclude', 'herron')).toContain('no such folder');
  expect(await run('conversations', 'remove', 'c2')).toMatch(/^Erased conversation c2/);
  expect(await run('conversations', 'remove', 'claude-code')).toContain('erased 1 conversation');
  expect(await read('Prisma', { in: 'conversations' })).toMatch(/^No conversations match/);
});

test("a client's folder is where the command's own environment says", async ({ inked }) => {
  await inked.run(['read', 'ALL']);
  writeTranscript(join(inked.home, 'moved'), 'codex', ['About otters']);
  const env = { CODEX_HOME: join(inked.home, 'moved', '.codex') };
  expect((await inked.run(['conversations', 'add', 'codex'], { env })).stdout).toContain(
    '1 conversation',
  );
});
