// Transcripts and exports as their programs write them. Turns alternate, and the user's is first.
import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export interface Talk {
  id?: string;
  cwd?: string;
  at?: number;
  title?: string;
}

const march = Date.UTC(2026, 2, 2, 12);
const iso = (at: number, turn = 0) => new Date(at + turn * 1000).toISOString();

export const jsonLines = (records: unknown[]) =>
  records.map((record) => `${JSON.stringify(record)}\n`).join('');

export function put(path: string, content: string | Uint8Array) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

export function claudeCodeRecords(
  turns: unknown[],
  { id = randomUUID(), cwd, at = march }: Talk = {},
) {
  return turns.map((said, turn) => {
    const role = turn % 2 ? 'assistant' : 'user';
    const content = turn % 2 && typeof said === 'string' ? [{ type: 'text', text: said }] : said;
    const where = { isSidechain: false, cwd, sessionId: id };
    return {
      ...where,
      type: role,
      message: { role, content },
      uuid: randomUUID(),
      timestamp: iso(at, turn),
    };
  });
}

export function codexRecords(turns: string[], { id = randomUUID(), cwd, at = march }: Talk = {}) {
  const line = (type: string, payload: object, turn = 0) => ({
    timestamp: iso(at, turn),
    type,
    payload,
  });
  const said = turns.flatMap((text, turn) => {
    const [role, type, block] =
      turn % 2
        ? ['assistant', 'AgentMessage', 'output_text']
        : ['user', 'UserMessage', 'input_text'];
    return [
      line('response_item', { type: 'message', role, content: [{ type: block, text }] }, turn),
      line(
        'event_msg',
        { type: 'item_completed', item: { type, content: [{ type: 'text', text }] } },
        turn,
      ),
    ];
  });
  return [line('session_meta', { id, cwd }), ...said];
}

export function geminiRecords(turns: string[], { id = randomUUID(), at = march }: Talk = {}) {
  const said = turns.map((text, turn) => ({
    id: `m${turn}`,
    timestamp: iso(at, turn),
    type: turn % 2 ? 'gemini' : 'user',
    content: turn % 2 ? text : [{ text }],
  }));
  return [{ sessionId: id, projectHash: 'ab12', startTime: iso(at), kind: 'main' }, ...said];
}

export function claudeConversation(
  turns: string[],
  { id = randomUUID(), at = march, title = '' }: Talk = {},
) {
  const messages = turns.map((text, turn) => ({
    uuid: `${id}-${turn}`,
    sender: turn % 2 ? 'assistant' : 'human',
    text,
    content: [{ type: 'text', text }],
    created_at: iso(at, turn),
  }));
  return { uuid: id, name: title, created_at: iso(at), chat_messages: messages };
}

export function chatgptConversation(
  turns: string[],
  { id = randomUUID(), at = march, title = '' }: Talk = {},
) {
  const nodes = turns.map((text, turn) => {
    const message = {
      author: { role: turn % 2 ? 'assistant' : 'user' },
      content: { content_type: 'text', parts: [text] },
      create_time: at / 1000 + turn,
    };
    return [`n${turn + 1}`, { parent: `n${turn}`, message }];
  });
  const mapping = { n0: { parent: null, message: null }, ...Object.fromEntries(nodes) };
  return { id, title, create_time: at / 1000, current_node: `n${turns.length}`, mapping };
}

/** Writes a transcript where the client would under `home`, and gives its path. */
export function writeTranscript(home: string, client: string, turns: string[], talk: Talk = {}) {
  const { id = randomUUID(), cwd = home } = talk;
  const whole = { ...talk, id, cwd };
  const folder = cwd.replace(/\W/g, '-');
  if (client === 'claude-code')
    return put(
      join(home, '.claude/projects', folder, `${id}.jsonl`),
      jsonLines(claudeCodeRecords(turns, whole)),
    );
  if (client === 'codex')
    return put(
      join(home, '.codex/sessions/2026/03/02', `rollout-${id}.jsonl`),
      jsonLines(codexRecords(turns, whole)),
    );
  put(join(home, '.gemini/tmp', folder, '.project_root'), cwd);
  return put(
    join(home, '.gemini/tmp', folder, 'chats', `session-${id}.jsonl`),
    jsonLines(geminiRecords(turns, whole)),
  );
}
