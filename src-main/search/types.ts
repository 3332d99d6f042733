import type { Span } from '../api/memories.ts';
import type { Filter } from '../db/filter.ts';

export interface Hit {
  id: number;
  by: 'words' | 'meaning' | 'both';
  /** Where in a long memory the meaning matched. */
  passage?: Span;
}

export interface FindOptions {
  filter: Filter;
  limit: number;
  /** The last word may be unfinished. */
  typing?: boolean;
  wordsOnly?: boolean;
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
  /** Up to three memories, other than `id`, that say nearly the same as `content`. */
  similar(id: number, content: string, filter: Filter): Promise<number[]>;
  /** The nearest memories by stored vectors, nearest first. Null with no model. */
  neighbours(id: number, limit: number): Neighbour[] | null;
  /** The similarity from which two memories say nearly the same. Null with no model. */
  closeSimilarity(): number | null;
  /** Memories that wait for their vectors. */
  pending(): number;
  busy(): boolean;
  close(): void;
}
