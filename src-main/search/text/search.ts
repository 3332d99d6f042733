import type { Db } from '../../db/handle.ts';
import { isOpen, type Filter } from '../../db/filter.ts';
import { bestFirst, impactsFor, topMatches, type Scored } from './bm25.ts';
import { sureSimilarity } from '../../language/morphology.ts';
import { wordHit } from '../confidence.ts';
import type { Hit } from '../types.ts';
import { hasQueued } from './backlog.ts';
import { corpusOf } from './corpus.ts';
import { planQuery, type Plan, type TextQuery } from './plan.ts';
import { rescoreDepth, rescore } from './rescoring.ts';
import { strengthOf, type Strength } from './strength.ts';

export interface TextHit extends Scored, Strength {}

type Best = (count: number, among?: Set<number>) => Scored[];

/** Most filters let enough of the best matches through. For a narrow one, its memories are listed first. */
function bestPassing(
  db: Db,
  best: Best,
  filter: Filter,
  count: number,
  memories: number,
): Scored[] {
  if (isOpen(filter) && !hasQueued(db)) return best(count);
  const { idsPassing, allIdsPassing } = corpusOf(db);
  const reach = Math.max(count * 8, Math.ceil(memories / 200));
  const first = best(reach);
  const passed = new Set(
    idsPassing(
      db,
      first.map(({ id }) => id),
      filter,
      count,
    ),
  );
  if (passed.size === count || first.length < reach)
    return first.filter(({ id }) => passed.has(id));
  return best(count, new Set(allIdsPassing(db, filter)));
}

/** One doubtful correction or completion among several unknown words is a coincidence, not a match. */
function isAccidental({ topic: asked, postings, inTime, preferences }: Plan): boolean {
  if (inTime || preferences?.length) return false;
  if (postings.some(({ queryTerm }) => queryTerm.match === 'joined')) return false;
  const found = asked.filter(({ expansions }) => expansions.length);
  const isSure = found.some(
    ({ queryTerm, expansions }) =>
      queryTerm.unfinished || (expansions[0]?.similarity ?? 0) >= sureSimilarity,
  );
  return !isSure && found.length * 2 < asked.length;
}

/** Best first. The result for one limit is the start of that for any larger one. */
export function rankText(db: Db, plan: Plan, limit: number): TextHit[] {
  const { filter, postings, boost } = plan;
  const { memories, length } = plan.view;
  if (!length || filter.trashed || isAccidental(plan)) return [];

  const impacts = impactsFor(Math.ceil(length / memories));
  const count = Math.min(Math.max(limit, rescoreDepth), memories);
  const best: Best = (reach, among) => topMatches(postings, impacts, boost, reach, among);
  let matches = bestPassing(db, best, filter, count, memories);
  if (matches.length > 1 && postings.length > 1) {
    const rescored = rescore(db, matches.slice(0, rescoreDepth), plan, impacts);
    const seen = new Set(rescored.map(({ id }) => id));
    matches = [...rescored, ...matches.filter(({ id }) => !seen.has(id))].sort(bestFirst);
  }
  return matches.slice(0, limit).map((match) => ({ ...match, ...strengthOf(match.id, plan) }));
}

export function searchText(
  db: Db,
  query: string,
  options: TextQuery & { limit: number },
): TextHit[] {
  return rankText(db, planQuery(db, query, options), options.limit);
}

export function findByWords(db: Db, query: string, options: TextQuery & { limit: number }): Hit[] {
  const plan = planQuery(db, query, options);
  return rankText(db, plan, options.limit).map((hit) => wordHit(hit, plan));
}
