import { readRecord } from './rows.ts';
import type { RecordImporter } from './importer.ts';

export const mem0: RecordImporter = {
  name: 'mem0',
  recognises: (record) =>
    typeof record.memory === 'string' &&
    ['categories', 'user_id', 'hash', 'updated_at'].some((key) => key in record),
  read: (record) => [readRecord(record, 'memory')],
};
