import { limits } from '../../api/limits.ts';
import { readDate } from '../read/dates.ts';
import { fieldOfName, findColumns, isKind, plainName } from './columns.ts';
import { isObject, type Found, type JsonObject } from './importer.ts';
import { isAppProperty } from './properties.ts';
import { isFlag, readFields } from './rows.ts';

export interface NoteFields {
  /** What the properties give to each of the note's memories. */
  fields: Partial<Found>;
  title: string | null;
  /** The properties that Inked has no field for, as `phone: 555-0101; role: dentist`. */
  text: string;
  /** The names of those that only steer the note's app. */
  unused: string[];
}

function inWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(inWords).filter(Boolean).join(', ');
  if (!isObject(value)) return String(value ?? '').trim();
  const pairs = Object.entries(value).map(([key, inner]) =>
    inWords(inner) ? `${key}: ${inWords(inner)}` : '',
  );
  return pairs.filter(Boolean).join(', ');
}

function mapTexts(value: unknown, plain: (text: string) => string): unknown {
  if (Array.isArray(value)) return value.map((inner) => mapTexts(inner, plain));
  return typeof value === 'string' || isObject(value) ? plain(inWords(value)) : value;
}

/** False for `pin: 4821` and `when: after lunch`, which only have the name of one of our fields. */
function fitsField(key: string, text: string): boolean {
  switch (fieldOfName(key)) {
    case 'pinned':
      return isFlag(text);
    case 'created':
    case 'changed':
    case 'date':
      return !!readDate(text) && /\d{4}\D|\D\d{2,4}$|^\d{8,}$/.test(text);
    case 'kind':
      return isKind(text);
    case 'project':
    case 'about':
      return text.length <= limits.nameCharacters;
    default:
      return fieldOfName(key) === 'tags';
  }
}

/** Sorts a note's properties. `plain` turns the links in a value into names. */
export function noteFields(matter: JsonObject, plain: (text: string) => string): NoteFields {
  const all = Object.entries(matter)
    .map(([key, raw]) => ({ key, value: mapTexts(raw, plain) }))
    .map(({ key, value }) => ({ key, value, text: inWords(value) }))
    .filter(({ text }) => text);
  const title = all.find(
    ({ key, text }) => plainName(key) === 'title' && text.length <= limits.nameCharacters,
  );
  const fitting = all.filter(({ key, text }) => fitsField(key, text));
  const columns = findColumns(
    fitting.map(({ key }) => key),
    -1,
  );
  const { unused = [], ...fields } = readFields(
    fitting.map(({ value }) => value),
    columns,
  );
  const used = new Set([title, ...fitting.filter(({ key }) => !unused.includes(key))]);
  const rest = all.filter((property) => !used.has(property));
  const kept = rest.filter(({ key }) => !isAppProperty(key));
  return {
    fields,
    title: title?.text ?? null,
    text: kept.map(({ key, text }) => `${key}: ${text}`).join('; '),
    unused: rest.filter(({ key }) => isAppProperty(key)).map(({ key }) => key),
  };
}
