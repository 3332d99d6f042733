import {
  isObject,
  keyOf,
  objectOf,
  stringOf,
  timeOf,
  type Json,
  type Reader,
  type Said,
} from './reader.ts';

/** ChatGPT marks its citations with characters of the private use area. */
const citation = /\ue200[^\ue200\ue201]*\ue201|[\ue200-\ue206]/g;

/** Edits and new attempts make a tree. The conversation is the branch that the user saw last. */
function lastBranch(mapping: Json, current: unknown): [id: string, message: Json][] {
  const nodes = new Map(Object.entries(mapping).map(([id, node]) => [id, objectOf(node)]));
  const timeIn = (id: string): number => timeOf(objectOf(nodes.get(id)?.message).create_time) ?? 0;
  let id = stringOf(current);
  if (!id || !nodes.has(id)) {
    const parents = new Set(Array.from(nodes.values(), ({ parent }) => parent));
    const leaves = [...nodes.keys()].filter((one) => !parents.has(one));
    id = leaves.sort((a, b) => timeIn(a) - timeIn(b)).at(-1);
  }
  const branch = new Map<string, Json>();
  for (; id && !branch.has(id); id = stringOf(nodes.get(id)?.parent))
    branch.set(id, objectOf(nodes.get(id)?.message));
  return [...branch].reverse();
}

/** Null for what is not dialogue: thoughts, custom instructions, and what goes to or comes from a tool. */
function spoken({ content, metadata, recipient, channel }: Json): string | null {
  const { content_type: type = 'text', parts } = objectOf(content);
  const isHidden =
    objectOf(metadata).is_visually_hidden_from_conversation || channel === 'analysis';
  const isText = type === 'text' || type === 'multimodal_text';
  if (isHidden || (recipient ?? 'all') !== 'all' || !isText || !Array.isArray(parts)) return null;
  return parts
    .flatMap((part) => {
      const { content_type: kind, text } = objectOf(part);
      return stringOf(kind === 'audio_transcription' ? text : part) ?? [];
    })
    .join('\n\n')
    .replace(citation, '');
}

export const chatgptExport: Reader = {
  recognises: (record) =>
    isObject(record.mapping) &&
    ['current_node', 'create_time', 'title'].some((key) => key in record),

  read(record) {
    const { mapping, title, create_time: created } = record;
    if (!isObject(mapping)) return 'strange';
    const key = keyOf('chatgpt', record.conversation_id ?? record.id ?? keyOf(title, created));
    let at = timeOf(created);
    const branch = lastBranch(mapping, record.current_node);
    const messages = branch.flatMap(([id, message]): Said[] => {
      const { role } = objectOf(message.author);
      const text = spoken(message);
      at = timeOf(message.create_time) ?? at;
      if (text === null || (role !== 'user' && role !== 'assistant')) return [];
      return [{ key: keyOf(key, id), speaker: role, at, text }];
    });
    if (branch.length > 2 && !messages.length) return 'strange';
    return { key, client: 'chatgpt', title: stringOf(title), messages };
  },
};
