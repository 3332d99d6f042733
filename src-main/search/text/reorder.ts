import { sql, type Db } from '../../db/handle.ts';
import { filterSql, type Filter } from '../../db/filter.ts';
import { bestFirst, rounded, scoresAround, type Scored } from './bm25.ts';
import type { Evidence } from './evidence.ts';
import { fold } from '../../language/fold.ts';

/** How many of the best matches get a closer look. It is fixed, so that pages of any size agree. */
export const leaderCount = 10;

/** How much of its score for a clue a memory lends to the one saved this many places after it. */
const loans = [
  { after: 1, share: 0.65 },
  { after: 2, share: 0.45 },
  { after: -1, share: 0.45 },
  { after: -2, share: 0.3 },
];
const sameOccasionMs = 10 * 60_000;
const closenessShare = 0.4;
const openingFactor = 1.15;

interface Candidate extends Scored {
  /** Its score for each clue. */
  own: number[];
  createdAt: number;
  project: string | null;
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** The fewest characters from `first` to a `second` after it. */
function gapBetween(text: string, first: string, second: string): number {
  let gap = Infinity;
  for (let at = text.indexOf(first); at >= 0; at = text.indexOf(first, at + 1)) {
    const next = text.indexOf(second, at + first.length);
    if (next < 0) break;
    gap = Math.min(gap, next - at - first.length);
  }
  return gap;
}

/** Rewards words that follow each other as in the query, and a memory that opens with one: it is about that. */
function scoreWording(content: string, own: number[], evidence: Evidence[]): number {
  const text = fold(content);
  let score = sum(own);
  let opens = false;
  let before: { term: string; score: number } | undefined;
  let held = 0;
  evidence.forEach(({ clue, forms }, at) => {
    const clueScore = own[at] as number;
    const term =
      clueScore && !clue.supports && forms.find((form) => text.includes(form.term))?.term;
    if (!term) return;
    held++;
    opens ||= text.startsWith(term);
    if (before) {
      const words = 1 + gapBetween(text, before.term, term) / 6;
      score += (closenessShare * Math.min(before.score, clueScore)) / words;
    }
    before = { term, score: clueScore };
  });
  return opens && held > 1 ? score * openingFactor : score;
}

function borrowed(taker: Candidate, candidates: Map<number, Candidate>): number {
  const lifted = [...taker.own];
  for (const { after, share } of loans) {
    const lender = candidates.get(taker.id - after);
    if (lender?.project !== taker.project) continue;
    if (Math.abs(taker.createdAt - lender.createdAt) > sameOccasionMs) continue;
    lender.own.forEach((score, at) => (lifted[at] = Math.max(lifted[at] as number, share * score)));
  }
  return sum(lifted) - sum(taker.own);
}

/**
 * Scores the best matches again, and the matches that were saved next to them. What is saved on
 * one occasion belongs together: "Stayed in Porto" helps "The hotel was awful" to answer a query
 * for the hotel in Porto. That never makes a match, nor takes first place from the best one.
 */
export function reorder(
  db: Db,
  leaders: Scored[],
  evidence: Evidence[],
  impacts: Float64Array,
  filter: Filter,
): Scored[] {
  const scores = new Map<number, number[]>();
  for (const { id } of leaders) {
    scoresAround(evidence, impacts, id, 2).forEach((own, near) => scores.set(near, own));
  }
  // The leaders come first in the list, and only their text is read.
  const ids = [...new Set([...leaders.map(({ id }) => id), ...scores.keys()])];
  const { where, values } = filterSql(filter);
  const query = `SELECT m.id, created_at, project_key,
      iif(wanted.key < ? AND octet_length(content) < 50000, substr(content, 1, 600), '')
    FROM json_each(?) AS wanted CROSS JOIN memories AS m ON m.id = wanted.value WHERE ${where}`;
  const rows = sql<[number, number, string | null, string]>(db, query)
    .raw()
    .all(leaders.length, JSON.stringify(ids), ...values);

  const candidates = new Map<number, Candidate>();
  let best: Scored = { id: 0, score: 0 };
  for (const [id, createdAt, project, start] of rows) {
    const own = scores.get(id) ?? [];
    const candidate = {
      id,
      score: start ? scoreWording(start, own, evidence) : sum(own),
      own,
      createdAt,
      project,
    };
    candidates.set(id, candidate);
    if (bestFirst(candidate, best) < 0) best = candidate;
  }
  const lifted = Array.from(candidates.values(), (taker) => ({
    id: taker.id,
    score: rounded(taker.score + borrowed(taker, candidates)),
  }));
  const highest = Math.max(...lifted.map(({ score }) => score));
  return lifted.map((match) =>
    match.id === best.id ? { id: match.id, score: highest * 1.001 } : match,
  );
}
