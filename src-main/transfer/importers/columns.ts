import { InkedError } from '../../api/errors.ts';
import { isObject, type Item, type JsonObject } from './importer.ts';

/** What people and programs call each field, best name first, as `plainName` gives it. */
const names = {
  project: ['project', 'projectname', 'workspace', 'proyecto', 'projekt', 'projet'],
  tags: ['tags', 'tag', 'categories', 'category', 'labels', 'label', 'keywords', 'etiquetas'],
  pinned: ['pinned', 'ispinned', 'pin', 'starred', 'favorite', 'favourite'],
  created: [
    ...['createdat', 'created', 'createdon', 'createddate', 'datecreated', 'creationdate'],
    ...['createdtime', 'createtime', 'date', 'timestamp', 'datetime', 'added', 'dateadded'],
    ...['saved', 'savedat', 'when', 'time', 'fecha', 'datum'],
  ],
  changed: [
    ...['changedat', 'changed', 'updatedat', 'updated', 'modifiedat', 'modified'],
    ...['lastmodified', 'lastupdated', 'lasteditedtime', 'updatetime'],
  ],
};
const surelyText = ['content', 'contents', 'memory', 'memories', 'memorytext'];
const likelyText = ['text', 'fact', 'facts', 'observation', 'texto', 'contenido', 'inhalt'];
const perhapsText = [
  'note',
  'notes',
  'body',
  'description',
  'value',
  'message',
  'entry',
  'comment',
];

export type Columns<Key> = { [Field in keyof typeof names]?: Key } & { content: Key };

/** `Created At`, `created_at` and `createdAt (UTC)` are one name. */
export function plainName(name: string): string {
  return name.toLowerCase().replace(/\([^()]*\)|[^\p{L}\p{N}]/gu, '');
}

export function isKnownColumn(name: string): boolean {
  const plain = plainName(name);
  return [
    ['id', 'uid', 'author'],
    surelyText,
    likelyText,
    perhapsText,
    ...Object.values(names),
  ].some((list) => list.includes(plain));
}

/** The positions of the columns that may hold the text. More than one leaves it open. */
export function textColumns(header: string[], chosen?: string): number[] {
  const plain = header.map(plainName);
  const among = (list: string[]): number[] =>
    plain.flatMap((name, index) => (list.includes(name) ? [index] : []));
  if (chosen !== undefined) return among([plainName(chosen)]).slice(0, 1);
  const sure = among(surelyText);
  return [...sure, ...among(likelyText), ...(sure.length ? [] : among(perhapsText))];
}

export function findColumns(header: string[], content: number): Columns<number> {
  const plain = header.map(plainName);
  const columns: Columns<number> = { content };
  for (const field of Object.keys(names) as (keyof typeof names)[]) {
    columns[field] = names[field]
      .map((name) => plain.indexOf(name))
      .find((index) => index >= 0 && index !== content);
  }
  return columns;
}

export function whichColumn(candidates: string[]): InkedError {
  const list = candidates.slice(0, 12).map((name) => JSON.stringify(name.slice(0, 40)));
  return new InkedError(
    'invalid',
    `It is not clear which column holds the memories (${list.join(', ')}); name it with --column.`,
  );
}

/** A list, or text such as `a, b`, `a; b`, `#a #b` or `["a", "b"]`. */
export function tagsOf(value: unknown): string[] {
  if (Array.isArray(value)) {
    return value
      .map((tag: unknown) => (isObject(tag) ? tag.name : tag))
      .filter((tag) => typeof tag === 'string' || typeof tag === 'number')
      .map(String);
  }
  if (typeof value !== 'string') return typeof value === 'number' ? [String(value)] : [];
  const list = /^\s*\[(.*)\]\s*$/s.exec(value)?.[1];
  if (list === undefined) return value.split(/[,;|\n]|\s(?=#)/);
  try {
    return tagsOf(JSON.parse(value));
  } catch {
    return list.split(',').map((tag) => tag.trim().replace(/^['"]|['"]$/g, ''));
  }
}

function textOf(value: unknown): string | null {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : null;
}

export function readRow<Key extends string | number>(
  row: { [key in Key]?: unknown },
  columns: Columns<Key>,
): Item {
  const cell = (key?: Key): unknown => (key === undefined ? undefined : row[key]);
  const content = textOf(cell(columns.content));
  if (!content?.trim()) return { skip: 'It has no text.' };
  return {
    content,
    project: textOf(cell(columns.project)),
    tags: tagsOf(cell(columns.tags)),
    pinned: /^\s*(true|yes|y|x|1|pinned|✓|wahr|ja|vrai|oui|verdadero|s[ií])\s*$/i.test(
      cell(columns.pinned) === true ? 'true' : (textOf(cell(columns.pinned)) ?? ''),
    ),
    created: cell(columns.created),
    changed: cell(columns.changed),
  };
}

/** Records nearly always share their keys, so the last answer is kept. */
let last: { signature: string; columns: Columns<number> | null } | undefined;

/** Reads a JSON record by the usual names of its keys. */
export function readRecord(record: JsonObject, chosen?: string): Item {
  const keys = Object.keys(record);
  const signature = `${chosen}\n${keys.join('\n')}`;
  if (last?.signature !== signature) {
    const [content, ...others] = textColumns(keys, chosen);
    if (content !== undefined && others.length) {
      throw whichColumn([content, ...others].map((index) => keys[index] ?? ''));
    }
    last = { signature, columns: content === undefined ? null : findColumns(keys, content) };
  }
  if (last.columns) return readRow(Object.values(record), last.columns);
  return {
    skip: `It has no key "${chosen ?? 'content'}"; name the key of the text with --column.`,
  };
}
