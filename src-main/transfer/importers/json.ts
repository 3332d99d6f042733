import { isExportFrame } from '../exporters/json.ts';
import { linesOf, linesOfFile } from '../lines.ts';
import { claudeExport } from './claude-export.ts';
import { readRecord } from './columns.ts';
import { isObject, type Entry, type Importer, type ReadOptions } from './importer.ts';
import { inkedJson } from './inked-json.ts';
import { isJsonLines, recordsOfDocument, recordsOfLines, type JsonRecord } from './json-records.ts';
import { mcpMemoryService } from './mcp-memory-service.ts';
import { mcpReference } from './mcp-reference.ts';
import { mem0 } from './mem0.ts';
import { openMemory } from './openmemory.ts';

const recordImporters = [inkedJson, mcpReference, claudeExport, mem0, openMemory, mcpMemoryService];

function* readRecords(records: Iterable<JsonRecord>, options: ReadOptions): Iterable<Entry> {
  for (const { line, value, head } of records) {
    if (value === undefined) {
      yield { line, skip: 'It is not valid JSON, or is cut off.' };
    } else if (typeof value === 'string') {
      yield { line, content: value, format: 'JSON' };
    } else if (!isObject(value)) {
      yield { line, skip: 'It is neither a text nor an object.' };
    } else {
      const importer = options.column
        ? undefined
        : recordImporters.find((candidate) => candidate.recognises(value, head));
      const items = importer?.read(value, options) ?? [readRecord(value, options.column)];
      for (const item of items) yield { line, format: importer?.name ?? 'JSON', ...item };
    }
  }
}

/** Inked writes one record per line, so an export of any size can be read without holding it. */
export function readLargeExport(path: string, options: ReadOptions): Iterable<Entry> {
  function* lines(): Iterable<string> {
    for (const { text } of linesOfFile(path)) yield isExportFrame(text) ? '' : text;
  }
  return readRecords(recordsOfLines(lines(), { format: 'inked' }), options);
}

/** Not `[2026-02-11] …`, `[x] …` or `{name} …`, which start ordinary lines. */
const opening = /^\s*(\/\/.*\s+|\/\*[^*]*\*\/\s*){0,20}(\{\s*["}/]|\[\s*([{"/]|\]\s*$))/;

function hasLines(name: string, text: string): boolean {
  const isNamed = /\.(jsonl|ndjson)$/i.test(name);
  return (isNamed && /^\s*"/.test(text)) || ((isNamed || /^\s*\{/.test(text)) && isJsonLines(text));
}

export const json: Importer = {
  name: 'JSON',
  recognises: ({ name, text }) =>
    opening.test(text) ||
    hasLines(name, text) ||
    (/\.json$/i.test(name) && /^\s*(\{|\[(?!\d{4}-|unknown))/.test(text)),
  read({ name, text }, options) {
    const records = hasLines(name, text)
      ? recordsOfLines(linesOf(text), {})
      : recordsOfDocument(text);
    return readRecords(records, options);
  },
};
