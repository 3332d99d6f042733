import { basename } from 'node:path';
import type { Speaker } from '../../api/conversations.ts';
import {
  isObject,
  keyOf,
  objectOf,
  stringOf,
  textOf,
  timeOf,
  type Json,
  type Reader,
} from './reader.ts';

const otherTypes =
  /^(event_msg|response_item|turn_context|compacted|world_state|token_usage_record)$/;

/** Codex's editor extension puts the open files before what the user typed. */
const editorContext = /^# Context from my IDE setup:[^]*?\n## My request for Codex:/;

/**
 * A message is both an event and an item for the model. The items in the user's role also hold
 * injected instructions, so prompts come from events alone.
 */
function messageIn(record: Json): [Speaker, unknown] | null {
  const payload = objectOf(record.payload);
  if (record.type === 'event_msg') {
    const item = payload.type === 'item_started' ? {} : objectOf(payload.item);
    if (payload.type === 'user_message') return ['user', payload.message];
    if (item.type === 'UserMessage') return ['user', item.content];
    if (payload.type !== 'agent_message' && item.type !== 'AgentMessage') return null;
    return ['assistant', payload.message ?? item.content];
  }
  const isReply = record.type === 'response_item' && payload.role === 'assistant';
  return isReply && !objectOf(record.metadata).compaction_output
    ? ['assistant', payload.content]
    : null;
}

export const codex: Reader = {
  recognises: ({ type, payload }) =>
    isObject(payload) && ['session_meta', 'event_msg', 'response_item'].includes(type as string),

  read(record, notes, path) {
    const payload = objectOf(record.payload);
    if (record.type === 'session_meta') {
      const id = stringOf(payload.id ?? payload.session_id);
      // A fork goes on with a copy of its parent's records, so the last names the first ancestor.
      if (!notes.count) notes.origin = stringOf(payload.forked_from_id) ?? id;
      if (notes.session) return 'other';
      notes.session = id;
      notes.subagent = 'subagent' in objectOf(payload.source);
    }
    if (record.type === 'session_meta' || record.type === 'turn_context') {
      notes.visiting = stringOf(payload.cwd) ?? notes.visiting;
      notes.folder ??= notes.visiting;
      return 'other';
    }
    if (notes.subagent) return 'other';
    const found = messageIn(record);
    if (!found) return otherTypes.test(stringOf(record.type) ?? '') ? 'other' : 'unknown';

    const [speaker, content] = found;
    const text = textOf(content)?.replace(editorContext, '');
    notes.heardUser ||= speaker === 'user';
    // A reply to nothing means that prompts are now written in another way.
    if (text === undefined || !notes.heardUser) return 'strange';
    const reply = speaker === 'assistant' ? keyOf(text) : undefined;
    if (reply && reply === notes.lastReply) return 'other';
    notes.lastReply = reply;
    notes.count = (notes.count ?? 0) + 1;
    const key = keyOf('codex', notes.session ?? basename(path).replace(/\..*/, ''));
    const origin = notes.origin ? keyOf('codex', notes.origin) : key;
    const at = timeOf(record.timestamp);
    return {
      key,
      client: 'codex',
      folder: notes.folder,
      visiting: notes.visiting,
      messages: [{ key: keyOf(origin, notes.count, text), speaker, at, text }],
    };
  },
};
