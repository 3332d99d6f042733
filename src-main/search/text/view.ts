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

export function viewOf(db: Db, { within }: Filter): IndexView {
  const totals = totalsOf(db);
  const postings = (term: string): Postings => postingsOf(db, term, totals.memories);
  const inProjects = within && postings(anyProject);
  if (!inProjects?.length) return { ...totals, limited: false, postings };

  const hidden = new Uint8Array(idOf(inProjects.at(-1) as number) + 1);
  for (const key of inProjects) hidden[idOf(key)] = 1;
  for (const name of within ?? [])
    for (const key of postings(projectTerm(name))) hidden[idOf(key)] = 0;
  let { memories, length } = totals;
  for (const key of inProjects) {
    if (!hidden[idOf(key)]) continue;
    memories--;
    length -= lengthOf(key);
  }

  const visible = new Map<string, Postings>();
  return {
    memories,
    length,
    limited: memories < totals.memories,
    postings(term) {
      const keys = visible.get(term) ?? postings(term).filter((key) => !hidden[idOf(key)]);
      visible.set(term, keys);
      return keys;
    },
  };
}
