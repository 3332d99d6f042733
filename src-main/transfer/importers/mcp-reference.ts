import type { Item, JsonObject, RecordImporter } from './importer.ts';

function mentions(text: string, name: string): boolean {
  const spaced = (words: string): string =>
    ` ${words
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim()} `;
  return spaced(text).includes(spaced(name));
}

/** An observation such as "Speaks Spanish" means nothing without its entity's name. */
function* entity({ name, entityType, observations }: JsonObject): Iterable<Item> {
  if (typeof name !== 'string') return yield { skip: 'The entity has no name.' };
  const tags = typeof entityType === 'string' && entityType ? [entityType] : [];
  const texts = [observations ?? []].flat();
  if (!texts.length) yield { content: tags.length ? `${name} (${tags[0]})` : name, tags };
  for (const text of texts) {
    if (typeof text !== 'string' || !text.trim()) yield { skip: 'An observation has no text.' };
    else yield { content: !name.trim() || mentions(text, name) ? text : `${name}: ${text}`, tags };
  }
}

function relation({ from, to, relationType }: JsonObject): Item {
  if (typeof from !== 'string' || typeof to !== 'string' || typeof relationType !== 'string') {
    return { skip: 'The relation lacks one of "from", "to" and "relationType".' };
  }
  const verb = relationType.replace(/_|(?<=\p{Ll})(?=\p{Lu})/gu, ' ').toLowerCase();
  return { content: `${from} ${verb} ${to}` };
}

export const mcpReference: RecordImporter = {
  name: 'MCP reference memory server',
  recognises: (record) =>
    'relationType' in record ||
    ('name' in record && ('observations' in record || 'entityType' in record)),
  read: (record) => ('relationType' in record ? [relation(record)] : entity(record)),
};
