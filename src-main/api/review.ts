import * as v from 'valibot';
import type { Changed, Memory, Span } from './memories.ts';
import { allWith, id, nothing, onStore, returns } from './operation.ts';

export type FindingKind = 'duplicate' | 'stale' | 'secret';

export interface Finding {
  /** Stable while the memories' texts stay the same. */
  key: string;
  kind: FindingKind;
  /** Two for a duplicate, older first; else one. */
  memories: Memory[];
  /** For each memory, the words that differ or that look like a secret. */
  spans: Span[][];
  /** For a pair: a text to start a merge from. */
  merged?: string;
}

export interface ReviewReport {
  /** A scan is under way, and a `review` event follows. */
  scanning: boolean;
  usedModel: boolean;
  /** At most 100 of each kind; `totals` counts all. */
  findings: Finding[];
  totals: Record<FindingKind, number>;
}

/** A memory with the text that the user saw. */
const seen = v.object({ id, content: v.string() });
export type Seen = v.InferOutput<typeof seen>;

export const reviewOperations = allWith(onStore, {
  'review.list': returns<ReviewReport>().given(nothing),
  /** One change: `keep` gets `content` and the other's tags and pin, and the other is trashed. */
  'review.merge': returns<Changed>().given(
    v.object({ keep: seen, drop: seen, content: v.string() }),
  ),
  'review.dismiss': returns<null>().given(v.object({ key: v.string() })),
});
