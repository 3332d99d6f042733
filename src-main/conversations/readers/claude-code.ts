import { basename } from 'node:path';
import type { Speaker } from '../../api/conversations.ts';
import {
  keyOf,
  objectOf,
  stringOf,
  textOf,
  timeOf,
  type Part,
  type Reader,
  type Reading,
} from './reader.ts';

const otherTypes =
  /^(attachment|system|summary|progress|queue-operation|last-prompt|tools-used|atis-latch|cost-state|tag|pr-link|(permission-)?mode|(api-request|file-history|agent)(-.*)?)$/;

/** Claude Code wrote the message itself, in the user's place or the model's. */
const marks = [
  'isSidechain',
  'isMeta',
  'isCompactSummary',
  'isVisibleInTranscriptOnly',
  'isApiErrorMessage',
];

export const claudeCode: Reader = {
  recognises: ({ type, message, sessionId, uuid }) =>
    (type === 'user' || type === 'assistant') && !!message && !!(sessionId ?? uuid),

  read(record, notes, path) {
    const { type, uuid, timestamp } = record;
    notes.folder ??= stringOf(record.cwd);
    const part = (rest: Partial<Part>): Part => ({
      key: keyOf('claude-code', stringOf(record.sessionId) ?? basename(path, '.jsonl')),
      client: 'claude-code',
      folder: notes.folder,
      visiting: stringOf(record.cwd),
      messages: [],
      ...rest,
    });
    // A fork copies its parent's lines, so the key leaves the session out.
    function said(speaker: Speaker, text: string | null): Reading {
      if (!text) return text === null ? 'strange' : 'other';
      const key = keyOf(uuid, timestamp, text);
      return part({ messages: [{ key, speaker, at: timeOf(timestamp), text }] });
    }

    if (marks.some((mark) => record[mark])) return 'other';
    if (type === 'user' || type === 'assistant') {
      const { content, model } = objectOf(record.message);
      return model === '<synthetic>' ? 'other' : said(type, textOf(content));
    }
    // What the user types while the model works.
    const { type: attached, commandMode = 'prompt', prompt, isMeta } = objectOf(record.attachment);
    if (attached === 'queued_command' && commandMode === 'prompt' && !isMeta)
      return said('user', textOf(prompt));
    if (type === 'custom-title' || type === 'ai-title')
      return part({ title: stringOf(record.customTitle ?? record.aiTitle) });
    if (otherTypes.test(stringOf(type) ?? '')) return 'other';
    return objectOf(record.message).role ? 'strange' : 'unknown';
  },
};
