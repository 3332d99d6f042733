import type { Fields } from '../../api/memories.ts';
import type { Tombstone } from '../../memories/tombstones.ts';
import type { Origin } from '../incoming.ts';

/** A text file, an entry of an archive, or what was pasted. */
export interface TextFile {
  /** A label for messages, never a place to write. */
  name: string;
  /** Null unless it lies on disk by itself. */
  path: string | null;
  /** Decoded, with `\n` ending every line. */
  text: string;
}

export interface ReadOptions {
  /** The column or key that holds the text. */
  column?: string;
  /** Names for the project ids in Claude's data export. */
  claudeProjects: Map<string, string>;
}

/** A memory as a file gives it. Its dates and limits are checked afterwards, in one place. */
export interface Found extends Partial<Fields> {
  content: string;
  created?: unknown;
  changed?: unknown;
  origin?: Origin;
  /** What an Inked has already stored is taken as it is, whatever its size. */
  isVerbatim?: boolean;
}

export type Item = Found | { skip: string } | { erased: Tombstone };

export type Entry = Item & {
  line: number | null;
  /** Where it is more exact than the importer's name. */
  format?: string;
};

export interface Importer {
  name: string;
  recognises(file: TextFile, options: ReadOptions): boolean;
  read(file: TextFile, options: ReadOptions): Iterable<Entry>;
}

export type JsonObject = Record<string, unknown>;

/** Reads one kind of JSON record, whether it stands in an array, under a key or on its own line. */
export interface RecordImporter {
  name: string;
  /** `head` holds the keys that stand beside the record's list. */
  recognises(record: JsonObject, head: JsonObject): boolean;
  read(record: JsonObject, options: ReadOptions): Iterable<Item>;
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
