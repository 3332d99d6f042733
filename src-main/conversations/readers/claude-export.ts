import { keyOf, objectOf, stringOf, textsOf, timeOf, type Reader, type Said } from './reader.ts';

/** It stands for a tool's block in a message's `text`. */
const placeholder = /```\s*This block is not supported on your current device yet\.\s*```/g;

const isKnownBlock = (block: unknown): boolean =>
  /^(text|thinking|tool_use|tool_result)$/.test(stringOf(objectOf(block).type) ?? '');

export const claudeExport: Reader = {
  recognises: (record) => Array.isArray(record.chat_messages),

  read(record) {
    const { uuid, name, created_at: created, chat_messages: all } = record;
    if (!Array.isArray(all)) return 'strange';
    const key = keyOf('claude', uuid ?? keyOf(name, created));
    const messages = all.map(objectOf).flatMap((message, at): Said[] => {
      const { sender, content } = message;
      if (sender !== 'human' && sender !== 'assistant') return [];
      // Beside these blocks, `text` also holds the model's thinking. For new kinds it is all there is.
      const hasBlocks = Array.isArray(content) && content.some(isKnownBlock);
      const texts = textsOf(hasBlocks ? content : message.text);
      if (!texts) return [];
      return [
        {
          key: keyOf(key, message.uuid ?? at),
          speaker: sender === 'human' ? 'user' : sender,
          at: timeOf(message.created_at) ?? timeOf(created),
          text: texts.join('\n\n').replace(placeholder, ''),
        },
      ];
    });
    if (all.length && !messages.length) return 'strange';
    return { key, client: 'claude', title: stringOf(name), messages };
  },
};
