// JSON that holds no list of records, such as `{"Ana": {"health": ["Diabetic"]}}`.
import { findColumns, textColumns } from './columns.ts';
import { unslugged, withContext } from './context.ts';
import { isObject, type Item } from './importer.ts';
import { listKey } from './json-records.ts';
import { longestHeading } from './lists.ts';
import { readRecord } from './rows.ts';

const deepest = 10;

const isShort = (value: unknown): boolean =>
  typeof value === 'string' && value.length <= longestHeading;

function hasText(value: unknown): boolean {
  if (!isObject(value)) return false;
  const values = Object.values(value);
  const [at, other] = textColumns(Object.keys(value));
  return at !== undefined && other === undefined && typeof values[at] === 'string';
}

/** True for an object that is no record, since none of its keys names a text. */
export function isTree(value: unknown): boolean {
  if (!isObject(value)) return false;
  const values = Object.values(value);
  return values.length > 0 && textColumns(Object.keys(value)).every((at) => isObject(values[at]));
}

/** Each value with the keys above it, and with the names that stand beside those. */
export function* readTree(value: unknown, above: string[] = []): Iterable<Item> {
  if (above.length > deepest) {
    yield { skip: 'It is nested too deeply.' };
  } else if (Array.isArray(value)) {
    for (const item of value) yield* readTree(item, above);
  } else if (!isObject(value)) {
    const text = String(value ?? '');
    if (text.trim()) yield { content: withContext(above, text) };
  } else if (hasText(value)) {
    const item = readRecord(value);
    yield 'content' in item ? { ...item, content: withContext(above, item.content) } : item;
  } else {
    const entries = Object.entries(value);
    const { user, titles } = findColumns(Object.keys(value), -1);
    const isName = (at: number): boolean =>
      (at === user || titles.includes(at)) && isShort(entries[at]?.[1]);
    const names = entries.flatMap(([, name], at) => (isName(at) ? [String(name)] : []));
    const items = entries.flatMap(([key, inner], at): Item[] => {
      const heading = listKey.test(key) && typeof inner === 'object' ? [] : [unslugged(key)];
      if (isName(at)) return [];
      return key.length > longestHeading
        ? [{ skip: 'A key in it is too long.' }]
        : [...readTree(inner, [...above, ...names, ...heading])];
    });
    yield* items.length ? items : readTree(names.join(' '), above);
  }
}
