import { readRecord, tagsOf } from './rows.ts';
import type { RecordImporter } from './importer.ts';

export const openMemory: RecordImporter = {
  name: 'OpenMemory',
  recognises: ({ content, state }) =>
    typeof content === 'string' &&
    typeof state === 'string' &&
    /^(active|paused|archived|deleted)$/i.test(state),
  read(record) {
    const state = String(record.state).toLowerCase();
    if (state === 'deleted') return [{ skip: 'It was deleted in OpenMemory.' }];
    const tags = [...tagsOf(record.categories), state === 'active' ? '' : state];
    return [readRecord({ ...record, categories: tags, state: null }, 'content')];
  },
};
