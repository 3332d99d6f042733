import type { Filter } from '../../db/filter.ts';
import type { Db } from '../../db/handle.ts';
import { totalsOf, type Totals } from './indexing.ts';
import { idOf, lengthOf } from './keys.ts';
import { postingsOf, type Postings } from './postings.ts';
import { anyProject, projectTerm } from './projects.ts';

/**
 * The index as it would be without the projects that a caller may not see. Corrections, completions
 * and idf all come from here, so that results tell nothing of the words in hidden memories.
 */
export interface IndexView extends Totals {
  /** Some memories are hidden. */
  limited: boolean;
  postings(term: string): Postings;
}

export function viewOf(db: Db, { within, strict }: Filter): IndexView {
  const totals = totalsOf(db);
  const postings = (term: string): Postings => postingsOf(db, term, totals.memories);
  const inProjects = within ? postings(anyProject) : new Float64Array();
  if (!within || (!strict && !inProjects.length)) return { ...totals, limited: false, postings };

  // By id: 0 for a memory with no project.
  const [allowed, hidden] = [1, 2];
  const access = new Uint8Array(idOf(inProjects.at(-1) ?? 0) + 1);
  for (const key of inProjects) access[idOf(key)] = hidden;
  for (const name of within)
    for (const key of postings(projectTerm(name))) access[idOf(key)] = allowed;
  const isVisible = (key: number): boolean =>
    strict ? access[idOf(key)] === allowed : access[idOf(key)] !== hidden;

  let { memories, length } = strict ? { memories: 0, length: 0 } : totals;
  for (const key of inProjects) {
    const change = Number(isVisible(key)) - Number(!strict);
    memories += change;
    length += change * lengthOf(key);
  }

  const visible = new Map<string, Postings>();
  return {
    memories,
    length,
    limited: memories < totals.memories,
    postings(term) {
      const keys = visible.get(term) ?? postings(term).filter(isVisible);
      visible.set(term, keys);
      return keys;
    },
  };
}
