import { textColumns } from './columns.ts';
import { unslugged } from './context.ts';
import { readRecord, unusedKeys } from './rows.ts';
import type { Item, JsonObject, RecordImporter } from './importer.ts';

/** The keys of a relation in mem0's graph, or none. */
function relationKeys(record: JsonObject): string[] {
  const keys = ['source', 'relationship', 'target' in record ? 'target' : 'destination'];
  const isRelation = keys.every((key) => typeof record[key] === 'string');
  return isRelation && !textColumns(Object.keys(record)).length ? keys : [];
}

function read(record: JsonObject): Item {
  const keys = relationKeys(record);
  if (!keys.length) return readRecord(record, 'memory');
  const content = keys.map((key) => unslugged(String(record[key]))).join(' ');
  return { content, unused: unusedKeys(record, keys) };
}

export const mem0: RecordImporter = {
  name: 'mem0',
  recognises: (record) =>
    relationKeys(record).length > 0 ||
    (typeof record.memory === 'string' &&
      ['categories', 'user_id', 'hash', 'updated_at'].some((key) => key in record)),
  read: (record) => [read(record)],
};
