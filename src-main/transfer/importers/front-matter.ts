import { parseDocument } from 'yaml';
import { findColumns, readRow } from './columns.ts';
import { isObject, type Found, type JsonObject } from './importer.ts';

const block = /^\s{0,20}---[ \t]*\n((?:.*\n){1,200}?)(?:---|\.\.\.)[ \t]*(?:\n|$)/;
const keyAndValue = /^\s*([\w-]+):(?: +(.*))?$/gm;

function parseYaml(text: string): unknown {
  const document = parseDocument(text, { schema: 'failsafe', logLevel: 'silent' });
  try {
    if (!document.errors.length) return document.toJS();
  } catch {
    // An alias that points nowhere; read it line by line like other broken YAML.
  }
  // Assistants write values such as `description: Rule: no mocks`, which YAML refuses.
  const pairs = [...text.matchAll(keyAndValue)].map(([, key, value]) => [key, value?.trim()]);
  return pairs.length ? Object.fromEntries(pairs) : null;
}

/** The body keeps its line numbers: blank lines stand where the front matter was. */
export function splitFrontMatter(text: string): { matter: JsonObject; body: string } {
  const [whole = '', yaml] = block.exec(text.slice(0, 20_000)) ?? [];
  const matter = yaml && /^[\w-]+:/m.test(yaml) ? parseYaml(yaml) : null;
  if (!isObject(matter)) return { matter: {}, body: text };
  return { matter, body: whole.replace(/[^\n]/g, '') + text.slice(whole.length) };
}

/** The tags, project and dates that front matter gives to all of a file's memories. */
export function fieldsOf(matter: JsonObject): Partial<Found> {
  const columns = findColumns(['', ...Object.keys(matter)], 0);
  const { project, tags, pinned, created, changed } = readRow(
    ['text', ...Object.values(matter)],
    columns,
  ) as Found;
  return { project, tags, pinned, created, changed };
}
