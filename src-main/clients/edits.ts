export type Table = Record<string, unknown>;

/**
 * One change to a config, whatever its syntax. `set` makes the tables that its path lacks. In JSON
 * a path may hold an index into a list, and setting the index past its last item appends.
 */
export type Edit =
  | { kind: 'set'; path: string[]; value: unknown }
  | { kind: 'rename'; path: string[]; name: string }
  | { kind: 'remove'; path: string[] };

export interface Syntax {
  /** Throws an error that says where the text is wrong. */
  parse(text: string): Table;
  /** Leaves alone every character that the edit does not concern. */
  apply(text: string, edit: Edit): string;
}

export function isTable(value: unknown): value is Table {
  return (
    typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date)
  );
}

export function valueAt(root: unknown, path: string[]): unknown {
  return path.reduce((parent, key) => {
    if (Array.isArray(parent)) return parent[Number(key)];
    return isTable(parent) && Object.hasOwn(parent, key) ? parent[key] : undefined;
  }, root);
}

/** What an edit means: the same change, made to a copy of the parsed data. */
export function applyToData(data: unknown, edit: Edit): Table {
  const [key = '', ...rest] = edit.path;
  const entries = Object.entries(isTable(data) ? data : {});
  if (rest.length) {
    entries.push([key, applyWithin(valueAt(data, [key]), { ...edit, path: rest })]);
  } else if (edit.kind === 'set') {
    entries.push([key, edit.value]);
  } else {
    if (edit.kind === 'rename') entries.push([edit.name, valueAt(data, [key])]);
    return Object.fromEntries(entries.filter(([name]) => name !== key));
  }
  return Object.fromEntries(entries);
}

function applyWithin(data: unknown, edit: Edit): unknown {
  const inList = Array.isArray(data) && /^\d+$/.test(edit.path[0] ?? '');
  return inList ? Object.values(applyToData({ ...data }, edit)) : applyToData(data, edit);
}

export function splice(text: string, start: number, end: number, insert = ''): string {
  return text.slice(0, start) + insert + text.slice(end);
}

export function lineEnding(text: string): string {
  return /\r?\n/.exec(text)?.[0] ?? '\n';
}

export function lineStart(text: string, offset: number): number {
  return text.slice(0, offset).lastIndexOf('\n') + 1;
}

export function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(lineStart(text, offset)))?.[0] ?? '';
}

/** An array that is written anew carries over the comments that stood inside the old one. */
export function arrayText(
  items: string[],
  comments: string[],
  layout: { eol: string; indent: string; step: string },
): string {
  if (!comments.length) return `[${items.join(', ')}]`;
  const { eol, indent, step } = layout;
  const lines = [...comments, items.join(', ')].map((line) => indent + step + line + eol);
  return `[${eol}${lines.join('')}${indent}]`;
}
