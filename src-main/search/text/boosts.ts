// What raises or lowers a match apart from its words: its project, its time and its sort. None filters.
import type { Db } from '../../db/handle.ts';
import type { AskedPeriod } from '../../language/dates.ts';
import { dayOf, startOf, type Day } from '../../language/days.ts';
import { tenseOf } from '../../language/tense.ts';
import { corpusOf } from './corpus.ts';
import { keyIn, type Postings } from './postings.ts';
import { anyProject } from './projects.ts';
import { logTerm } from './traits.ts';
import type { IndexView } from './view.ts';

/** A factor on each match's score. */
export interface Boost {
  of(id: number): number;
  /** No factor is higher, so a match too far behind needs no look-up. */
  highest: number;
}

export const noBoost: Boost = { of: () => 1, highest: 1 };

export function combined(a: Boost, b: Boost): Boost {
  if (a === noBoost || b === noBoost) return a === noBoost ? b : a;
  return { of: (id) => a.of(id) * b.of(id), highest: a.highest * b.highest };
}

const ownProject = 1.3;
/** A name in the query says more about what is meant than the client's folder does. */
const otherProject = { named: 0.35, folder: 0.5 };

/** A memory without a project holds everywhere, so it keeps its score. */
export function projectBoost(view: IndexView, own: Postings[], why: 'named' | 'folder'): Boost {
  if (!own.length) return noBoost;
  const inProjects = view.postings(anyProject);
  return {
    highest: ownProject,
    of(id) {
      if (keyIn(inProjects, id) === undefined) return 1;
      return own.some((keys) => keyIn(keys, id) !== undefined) ? ownProject : otherProject[why];
    },
  };
}

/** A question about how things are wants a fact. One about the past, or a keyword, may want a log entry. */
export function logBoost(view: IndexView, query: string): Boost {
  const start = query.slice(0, 300);
  const entries = /\S\s+\S+\s+\S/.test(start) ? view.postings(logTerm) : undefined;
  if (!entries?.length) return noBoost;
  const factor = tenseOf(start) === 'past' ? 0.9 : 0.6;
  return { of: (id) => (keyIn(entries, id) === undefined ? 1 : factor), highest: 1 };
}

/** When a memory was created says less about when it happened than its own date. */
const createdFit = 0.6;
/** A period in which more were created does not single out any of them. */
const mostCreated = 20_000;

const daysBetween = (first: Day, last: Day): number =>
  Math.round((startOf(last) - startOf(first)) / 86_400_000);

/** How well each memory in the periods fits them, from 0 to 1. */
export function timeFits(db: Db, periods: AskedPeriod[]): Map<number, number> {
  const { datedWithin, undatedWithin } = corpusOf(db);
  const today = dayOf(Date.now());
  const fits = new Map<number, number>();
  const add = (id: number, fit: number): unknown => fits.set(id, Math.max(fit, fits.get(id) ?? 0));
  for (const period of periods) {
    const isAhead = period.first >= today && period.last > today;
    for (const { id, first, last, ahead } of datedWithin(db, period)) {
      if (isAhead && !ahead) continue;
      // All of December is only a loose fit for tomorrow.
      const inside = first >= period.first && last <= period.last ? 1 : 0.7;
      const soon = isAhead ? 0.9 + 3 / (30 + Math.max(0, daysBetween(today, first))) : 1;
      add(id, period.weight * inside * soon);
    }
    if (isAhead) continue;
    for (const id of undatedWithin(db, period, mostCreated)) add(id, period.weight * createdFit);
  }
  return fits;
}

export function timeBoost(fits: Map<number, number> | null): Boost {
  return fits?.size ? { of: (id) => 1 + (fits.get(id) ?? 0), highest: 2 } : noBoost;
}
