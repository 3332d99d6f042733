import { readRecord } from './rows.ts';
import type { RecordImporter } from './importer.ts';

export const mcpMemoryService: RecordImporter = {
  name: 'mcp-memory-service',
  recognises: (record) =>
    typeof record.content === 'string' &&
    ('content_hash' in record || ('tags' in record && typeof record.created_at === 'number')),
  read: (record) => [readRecord(record, 'content')],
};
