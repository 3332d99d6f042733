import { InkedError } from '../api/errors.ts';
import { limits } from '../api/limits.ts';
import type { Fields } from '../api/memories.ts';
import { fieldNames, fieldsOf } from './codec.ts';

/** Projects and tags keep their spelling, and are compared by this key. */
export function nameKey(name: string): string {
  return name.normalize('NFC').toLowerCase();
}

function cleanName(name: string, what: 'project' | 'tag'): string {
  const clean = name
    .toWellFormed()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  if (clean.length > limits.nameCharacters) {
    throw new InkedError(
      'too-large',
      `A ${what} can have at most ${limits.nameCharacters} characters; use a shorter name.`,
    );
  }
  return clean;
}

export function cleanProject(project: string | null): string | null {
  return cleanName(project ?? '', 'project') || null;
}

export function cleanTags(tags: string[]): string[] {
  const byKey = new Map<string, string>();
  for (const tag of tags) {
    const name = cleanName(tag, 'tag').replace(/^[# ]+/, '');
    if (name && !byKey.has(nameKey(name))) byKey.set(nameKey(name), name);
  }
  if (byKey.size > limits.tagsPerMemory) {
    throw new InkedError(
      'too-large',
      `A memory can have at most ${limits.tagsPerMemory} tags; leave some out.`,
    );
  }
  return [...byKey.values()];
}

/** Text is stored as given, but for halves of surrogate pairs, which UTF-8 cannot hold. */
export function cleanContent(content: string): string {
  if (!content.trim()) {
    throw new InkedError('invalid', 'A memory cannot be empty; give the text to remember.');
  }
  if (Buffer.byteLength(content) > limits.memoryBytes) {
    throw new InkedError(
      'too-large',
      'One memory can hold at most 1 MiB of text; split it into smaller memories.',
    );
  }
  return content.toWellFormed();
}

const cleaners: { [Name in keyof Fields]: (value: Fields[Name]) => Fields[Name] } = {
  content: cleanContent,
  project: cleanProject,
  tags: cleanTags,
  pinned: Boolean,
};

/** Checks and tidies the fields that are given, and leaves out the others. */
export function cleanFields(fields: Partial<Fields>): Partial<Fields> {
  const given = fieldNames.filter((name) => fields[name] !== undefined);
  return Object.fromEntries(given.map((name) => [name, cleaners[name](fields[name] as never)]));
}

export function newFields(fields: Partial<Fields> & { content: string }): Fields {
  return fieldsOf(cleanFields(fields));
}
