import type { Filter } from '../db/filter.ts';
import type { Db } from '../db/handle.ts';
import { idsPassing } from '../db/corpus.ts';
import { getMemory, passesFilter } from '../db/queries.ts';
import { currentOf, timelineOf } from '../db/timeline.ts';
import { asksForEarlier, tenseOf } from '../language/tense.ts';
import type { Meaning } from './meaning.ts';
import { unlinkedVersion } from './outdated.ts';
import type { Hit } from './types.ts';

/**
 * In a store without links, the outdated fact often has the question's words and the new one has
 * not. So the best match is followed by its likeliest later version, or by its earlier one if the
 * query asks for that. It is a guess, and so is weak unless it matches too.
 */
export function withUnlinked(
  db: Db,
  query: string,
  hits: Hit[],
  filter: Filter,
  meaning: Meaning | null,
): Hit[] {
  const [best, ...rest] = hits;
  const earlier = asksForEarlier(query);
  // What happened once has no later version.
  const memory = best && (earlier || tenseOf(query) !== 'past') && getMemory(db, best.id);
  if (!memory || memory.replacedBy) return hits;
  const current = { ...filter, former: false };
  const id = unlinkedVersion(
    db,
    memory,
    current,
    meaning?.related(best.id, current) ?? [],
    earlier ? 'earlier' : 'later',
  );
  if (!id) return hits;
  const found = rest.find((hit) => hit.id === id) ?? {
    id,
    by: best.by,
    weak: true,
    confident: false,
  };
  return [best, found, ...rest.filter((hit) => hit !== found)];
}

/**
 * Puts the current version of each former memory before it. For a query about earlier times, a
 * memory is also followed by its former versions. The first hits do not depend on the later
 * ones, so that pages agree.
 */
export function currentFirst(db: Db, hits: Hit[], filter: Filter, withEarlier: boolean): Hit[] {
  const ordered = new Map<number, Hit>();
  const add = (hit: Hit): unknown => ordered.has(hit.id) || ordered.set(hit.id, hit);
  const former = new Set(
    idsPassing(
      db,
      hits.map(({ id }) => id),
      { former: true },
    ),
  );
  for (const hit of hits) {
    const { id, by, weak, confident } = hit;
    const memory = (former.has(id) || withEarlier) && getMemory(db, id);
    const current = memory && currentOf(db, memory, filter);
    if (current) add({ id: current.id, by, weak, confident });
    add(former.has(id) ? { ...hit, confident: false } : hit);
    if (!memory || !withEarlier) continue;
    for (const version of timelineOf(db, memory).reverse()) {
      if (version.replacedBy && passesFilter(db, version.id, filter))
        add({ id: version.id, by, weak, confident: false });
    }
  }
  return [...ordered.values()];
}
