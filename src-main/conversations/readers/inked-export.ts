import * as v from 'valibot';
import { conversationClients, type ConversationClient } from '../../api/conversations.ts';
import { timeOf, type Reader } from './reader.ts';

export const exportMark = 'inked-conversation';

const key = v.pipe(v.string(), v.maxLength(100));
const optionalText = v.pipe(
  v.nullish(v.string()),
  v.transform((text) => text ?? undefined),
);
const schema = v.object({
  key,
  client: v.picklist(Object.keys(conversationClients) as ConversationClient[]),
  title: optionalText,
  folder: optionalText,
  messages: v.array(
    v.object({
      key,
      speaker: v.picklist(['user', 'assistant']),
      at: v.pipe(
        v.string(),
        v.transform((text) => timeOf(text)),
      ),
      text: v.string(),
    }),
  ),
});

/** Inked's own JSON export, which takes conversations to another computer. */
export const inkedExport: Reader = {
  recognises: (record) => record.format === exportMark,
  read(record) {
    const parsed = v.safeParse(schema, record);
    return parsed.success ? parsed.output : 'strange';
  },
};
