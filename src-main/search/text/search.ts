import { allIdsPassing, idsPassing } from '../../db/corpus.ts';
import type { Db } from '../../db/handle.ts';
import { isOpen, type Filter } from '../../db/filter.ts';
import { bestFirst, impactsFor, topMatches, type Scored } from './bm25.ts';
import { readPostings, type TermPostings } from './query-postings.ts';
import { totalsOf } from './indexing.ts';
import { sureSimilarity } from '../../language/morphology.ts';
import { keyIn } from './postings.ts';
import { parseQuery } from '../../language/query.ts';
import { rescoreDepth, rescore } from './rescoring.ts';

export interface TextHit {
  id: number;
  score: number;
  /** The idf-weighted share, 0 to 1, of the query's meaningful words that the memory holds. */
  coverage: number;
  /** The memory holds the query's rare name or identifier exactly. */
  exact: boolean;
}

export interface TextSearch {
  filter: Filter;
  limit: number;
  /** The last word may be unfinished. */
  typing?: boolean;
}

type Best = (count: number, among?: Set<number>) => Scored[];

/** Most filters let enough of the best matches through. For a narrow one, its memories are listed first. */
function bestPassing(
  db: Db,
  best: Best,
  filter: Filter,
  count: number,
  memories: number,
): Scored[] {
  if (isOpen(filter)) return best(count);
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
function isAccidental(asked: TermPostings[]): boolean {
  const found = asked.filter(({ expansions }) => expansions.length);
  const isSure = found.some(
    ({ queryTerm, expansions }) =>
      queryTerm.unfinished || (expansions[0]?.similarity ?? 0) >= sureSimilarity,
  );
  return !isSure && found.length * 2 < asked.length;
}

function describe({ id, score }: Scored, asked: TermPostings[], memories: number): TextHit {
  let [held, total] = [0, 0];
  for (const { expansions, weight } of asked) {
    const similarity =
      expansions.find(({ keys }) => keyIn(keys, id) !== undefined)?.similarity ?? 0;
    held += weight * Math.min(1, similarity / sureSimilarity);
    total += weight;
  }
  const coverage = total ? held / total : 1;
  // An identifier decides alone. A name may be incidental, so the memory must hold more of the query.
  const decides = coverage >= 0.5 ? ['identifier', 'name'] : ['identifier'];
  const rare = Math.max(3, memories / 2000);
  const names = asked.flatMap(({ queryTerm, expansions }) =>
    expansions.filter(
      ({ term, keys }) =>
        decides.includes(queryTerm.named ?? '') && term === queryTerm.term && keys.length <= rare,
    ),
  );
  const exact = names.length > 0 && names.every(({ keys }) => keyIn(keys, id) !== undefined);
  return { id, score, coverage, exact };
}

/** Best first. The result for one limit is the start of that for any larger one. */
export function searchText(
  db: Db,
  query: string,
  { filter, limit, typing }: TextSearch,
): TextHit[] {
  const { memories, length } = totalsOf(db);
  if (!length || filter.trashed) return [];
  const gathered = readPostings(db, parseQuery(query, typing), memories);
  const asked = gathered.filter(
    ({ queryTerm }) => !queryTerm.boostOnly && queryTerm.match !== 'joined',
  );
  const postings = gathered.filter(({ expansions }) => expansions.length);
  if (isAccidental(asked) && !postings.some(({ queryTerm }) => queryTerm.match === 'joined'))
    return [];

  const impacts = impactsFor(Math.ceil(length / memories));
  const count = Math.min(Math.max(limit, rescoreDepth), memories);
  const best: Best = (reach, among) => topMatches(postings, impacts, reach, among);
  let matches = bestPassing(db, best, filter, count, memories);
  if (matches.length > 1 && postings.length > 1) {
    const rescored = rescore(db, matches.slice(0, rescoreDepth), postings, impacts, filter);
    const seen = new Set(rescored.map(({ id }) => id));
    matches = [...rescored, ...matches.filter(({ id }) => !seen.has(id))].sort(bestFirst);
  }
  return matches.slice(0, limit).map((match) => describe(match, asked, memories));
}
