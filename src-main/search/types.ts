import type { Memory, Span } from '../api/memories.ts';
import type { Filter } from '../db/filter.ts';
import type { LanguageCount } from '../models/fit.ts';

export interface Hit {
  id: number;
  by: 'words' | 'meaning' | 'both';
  /** Where in a long memory the meaning matched. */
  passage?: Span;
  /** It may have nothing to do with the query. */
  weak?: boolean;
  /** It is worth showing unasked, even if the query is a whole prompt. Never a former memory. */
  confident?: boolean;
}

export interface FindOptions {
  filter: Filter;
  limit: number;
  /** The last word may be unfinished. */
  typing?: boolean;
  wordsOnly?: boolean;
  /** The project of the client's folder. It ranks first, unless the query names another. */
  project?: string | null;
}

export interface Found {
  hits: Hit[];
  /** One line that says what was left out, and why. */
  note: string | null;
}

export interface Neighbour {
  id: number;
  similarity: number;
}

export interface Search {
  /** The hits for a smaller limit are the first of those for a larger one. */
  find(query: string, options: FindOptions): Promise<Found>;
  /** Up to three current memories that a new one may repeat or put out of date. */
  mayReplace(memory: Memory, filter: Filter): Promise<number[]>;
  /** The nearest memories by stored vectors, nearest first. Null with no model. */
  neighbours(id: number, limit: number): Neighbour[] | null;
  /** The similarity from which two memories say nearly the same. Null with no model. */
  closeSimilarity(): number | null;
  /** Waits, for a few seconds at most, until every memory has its words, date and importance. */
  caughtUp(): Promise<void>;
  /** Waits until these memories, or else all, are found by every word. That is mostly at once. */
  indexed(ids?: number[]): Promise<void>;
  /** Memories that wait for their vectors. */
  pending(): number;
  /** For recommending a model. */
  languages(): LanguageCount;
  busy(): boolean;
  close(): void;
}
