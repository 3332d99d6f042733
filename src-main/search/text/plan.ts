import type { Filter } from '../../db/filter.ts';
import type { Db } from '../../db/handle.ts';
import { asksForAdvice } from '../../language/advice.ts';
import type { AskedPeriod } from '../../language/dates.ts';
import { parseQuery, type QueryTerm } from '../../language/query.ts';
import { timeRole } from '../../language/time-words.ts';
import { orderWeight } from '../context.ts';
import { combined, logBoost, projectBoost, timeBoost, timeFits, type Boost } from './boosts.ts';
import { keyOf } from './keys.ts';
import type { Postings } from './postings.ts';
import { projectsNamedIn, projectTerm } from './projects.ts';
import { readPostings, type TermPostings } from './query-postings.ts';
import { preferenceTerm } from './traits.ts';
import { viewOf, type IndexView } from './view.ts';

export interface TextQuery {
  filter: Filter;
  /** The last word may be unfinished. */
  typing?: boolean;
  /** It ranks first, unless the query names another. */
  project?: string | null;
  /** What the query's time phrases mean. */
  periods?: AskedPeriod[];
}

/** A query, with all that ranking needs of the index. It is valid until the store changes. */
export interface Plan {
  filter: Filter;
  view: IndexView;
  /** The terms that some memory holds, with the boost-only ones last. */
  postings: TermPostings[];
  /** The terms that say what the query is about, held or not. */
  topic: TermPostings[];
  /** The memories in the periods that it asks about. Null if it has no time phrase. */
  inTime: Map<number, number> | null;
  /** The user's preferences, if it asks for advice. */
  preferences: Postings | null;
  isOneWord: boolean;
  /** How much of their context counts for memories, from 0 to 1. */
  order: number;
  boost: Boost;
  /** The memories of the project, the time and the sort that it asks for. */
  favoured: Postings[];
}

const isTopical = ({ boostOnly, match }: QueryTerm): boolean => !boostOnly && match !== 'joined';

/**
 * "Tomorrow" in a memory is some other day, so such a word counts less. In a query that is only
 * about a time it counts little, and only as written: "coming up" must not find "come from".
 */
function besideTimePhrase(terms: QueryTerm[]): QueryTerm[] {
  const hasTopic = terms.some((queryTerm) => isTopical(queryTerm) && !timeRole(queryTerm.term));
  return terms.flatMap((queryTerm): QueryTerm[] => {
    const role = timeRole(queryTerm.term);
    if (!role || role === 'calendar' || (hasTopic && (role === 'asking' || role === 'vague')))
      return [queryTerm];
    if (role === 'joint' && !hasTopic) return [];
    const weight = queryTerm.weight * (hasTopic ? 0.4 : 0.2);
    return [{ ...queryTerm, match: 'literal', named: undefined, weight }];
  });
}

/** Being in the period, or being a preference, is a match too. This is its share of the query's rarest word. */
const inPeriodShare = 0.3;
const preferenceShare = 0.1;

/** A term that stands for no word of the query. */
function impliedTerm(
  keys: Postings,
  share: number,
  topic: TermPostings[],
  view: IndexView,
): TermPostings {
  const held = topic.flatMap(({ expansions }) => expansions.map(({ weight }) => weight));
  const weight = held.length ? share * Math.max(...held) : Math.log(2 + view.memories);
  return {
    queryTerm: { term: '', match: 'literal', weight: 1 },
    expansions: [{ term: '', keys, similarity: 1, weight }],
    frequency: keys.length,
    weight,
  };
}

export function planQuery(db: Db, text: string, options: TextQuery): Plan {
  const { filter, typing, project, periods } = options;
  const view = viewOf(db, filter);
  const query = parseQuery(text, typing);
  const inTime = periods?.length ? timeFits(db, periods) : null;
  if (inTime) query.terms = besideTimePhrase(query.terms);

  const all = readPostings(db, view, query);
  const topic = all.filter(
    ({ queryTerm }) => isTopical(queryTerm) && !(inTime && timeRole(queryTerm.term)),
  );
  const postings = all.filter(({ expansions }) => expansions.length);
  const averageKey = (id: number): number => keyOf(id, 0, view.length / view.memories);
  const timely = inTime?.size ? Float64Array.from(inTime.keys(), averageKey).sort() : null;
  const preferences = !typing && asksForAdvice(text) ? view.postings(preferenceTerm) : null;
  const implied = [
    ...(timely ? [impliedTerm(timely, inPeriodShare, topic, view)] : []),
    ...(preferences?.length ? [impliedTerm(preferences, preferenceShare, topic, view)] : []),
  ];

  const named = projectsNamedIn(db, text, query)
    .map(view.postings)
    .filter((keys) => keys.length);
  const own = named.length || !project ? named : [view.postings(projectTerm(project))];
  return {
    filter,
    view,
    postings: [...implied, ...postings],
    topic,
    inTime,
    preferences,
    order: orderWeight(
      topic.flatMap(({ expansions }) => expansions[0]?.keys ?? []),
      view.memories,
    ),
    isOneWord: /^\s*\S{0,12}\s*$/.test(text) && query.terms.length <= 2,
    boost: [
      projectBoost(view, own, named.length ? 'named' : 'folder'),
      timeBoost(inTime),
      logBoost(view, text),
    ].reduce(combined),
    favoured: [...own, ...implied.flatMap(({ expansions }) => expansions.map(({ keys }) => keys))],
  };
}
