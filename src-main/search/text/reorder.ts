import { sql, type Db } from '../../memories/db.ts';
import { filterSql, type Filter } from '../../memories/filter.ts';
import { bestFirst, clueScore, type Scored } from './bm25.ts';
import type { Evidence } from './evidence.ts';
import { groupsOf } from './pieces.ts';

/** How many of the best matches get a closer look. It is fixed, so that pages of any size agree. */
export const leaderCount = 10;

/** How much of its score for a clue a memory lends to the one saved this many places after it. */
const loans = [
  [1, 0.65],
  [2, 0.45],
  [-1, 0.45],
  [-2, 0.3],
] as const;
const sameOccasionMs = 10 * 60_000;
const closenessShare = 0.4;
const openingFactor = 1.15;

interface Candidate extends Scored {
  /** For each clue. */
  own: number[];
  borrowed: number[];
  createdAt: number;
  project: string | null;
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Rewards query words that stand close together, and a memory that opens with one: it is about that. */
function scoreWording(content: string, own: number[], clueOf: Map<string, number>): number {
  const closeness = own.map(() => 0);
  let [place, lastPlace, last, opens] = [0, 0, -1, false];
  for (const group of groupsOf(content)) {
    for (const { text } of group) {
      const clue = clueOf.get(text);
      place++;
      if (clue === undefined) continue;
      opens ||= place === 1;
      if (last >= 0 && last !== clue) {
        const weaker = Math.min(own[clue] ?? 0, own[last] ?? 0);
        closeness[clue] = Math.max(closeness[clue] ?? 0, weaker / (place - lastPlace));
      }
      [last, lastPlace] = [clue, place];
    }
  }
  return (
    (sum(own) + closenessShare * sum(closeness)) *
    (opens && own.filter(Boolean).length > 1 ? openingFactor : 1)
  );
}

/**
 * Scores the best matches again, and the matches that were saved next to them. What is saved on
 * one occasion belongs together: "We went to Porto" helps "The hotel was awful" to answer a query
 * for the hotel in Porto. That never makes a match, nor takes first place from the best one.
 */
export function reorder(
  db: Db,
  leaders: Scored[],
  evidence: Evidence[],
  impacts: Float64Array,
  filter: Filter,
): Scored[] {
  const leading = new Set(leaders.map(({ id }) => id));
  const scores = new Map<number, number[]>();
  for (const id of new Set(
    [...leading].flatMap((id) => [id, ...loans.map(([after]) => id + after)]),
  )) {
    const own = evidence.map((clue) => clueScore(clue, impacts, id));
    if (evidence.some(({ clue }, at) => !clue.supports && own[at])) scores.set(id, own);
  }

  const clueOf = new Map<string, number>();
  for (const [at, { forms }] of evidence.entries()) {
    for (const { term } of forms) if (!clueOf.has(term)) clueOf.set(term, at);
  }
  const { where, values } = filterSql(filter);
  const rows = sql<[id: number, createdAt: number, project: string | null, start: string]>(
    db,
    `SELECT m.id, created_at, project_key, iif(octet_length(content) < 50000, substr(content, 1, 600), '')
     FROM json_each(?) AS wanted CROSS JOIN memories AS m ON m.id = wanted.value WHERE ${where}`,
  )
    .raw()
    .all(JSON.stringify([...scores.keys()]), ...values);
  const candidates = new Map<number, Candidate>();
  for (const [id, createdAt, project, start] of rows) {
    const own = scores.get(id) ?? [];
    const score = leading.has(id) ? scoreWording(start, own, clueOf) : sum(own);
    candidates.set(id, { id, score, own, borrowed: own.map(() => 0), createdAt, project });
  }
  const [best] = [...candidates.values()].sort(bestFirst);

  for (const lender of candidates.values()) {
    for (const [after, share] of loans) {
      const taker = candidates.get(lender.id + after);
      if (!taker || taker.project !== lender.project) continue;
      if (Math.abs(taker.createdAt - lender.createdAt) > sameOccasionMs) continue;
      taker.borrowed = taker.borrowed.map((before, at) =>
        Math.max(before, share * (lender.own[at] ?? 0) - (taker.own[at] ?? 0)),
      );
    }
  }
  for (const candidate of candidates.values()) candidate.score += sum(candidate.borrowed);
  for (const rival of candidates.values()) {
    if (best && bestFirst(rival, best) < 0) best.score = rival.score * 1.001;
  }
  return [...candidates.values()].map(({ id, score }) => ({ id, score }));
}
