import { InkedError } from '../api/errors.ts';
import { limits } from '../api/limits.ts';
import type { Memory } from '../api/memories.ts';
import { nameKey } from '../db/fields.ts';
import { findSameText, getMemories } from '../db/queries.ts';
import { holdingEveryWord } from '../search/text/every-word.ts';
import { searchText } from '../search/text/search.ts';
import { isAll, refuse, type WriteArguments } from './arguments.ts';
import { briefEntry } from './entries.ts';
import { filterWithin, type View } from './scope.ts';

const maxCandidates = 5;

function notCertain(view: View, candidates: Memory[]): InkedError {
  const lines = candidates.length
    ? [
        'Nothing was deleted, because the description does not single out one memory; if one of these is meant, delete it by its "id".',
        ...candidates.slice(0, maxCandidates).map((memory) => briefEntry(view, memory)),
      ]
    : ['Nothing was deleted, because no memory matches; use read to find its "id".'];
  return new InkedError('not-found', lines.join('\n'));
}

/** The one memory that a DELETE with no id can only mean. A best guess is never enough. */
export function describedMemory(view: View, { content, project }: WriteArguments): Memory {
  const { db, scope } = view;
  if (!content?.trim()) refuse('DELETE needs the "id" of the memory, or its text as "content".');
  if (isAll(content)) {
    refuse(
      'Nothing was deleted, because "ALL" never deletes; delete one memory at a time by its "id".',
    );
  }
  const filter = filterWithin(scope, project);

  const equal = findSameText(db, content, filter);
  const inProject = equal.filter(
    (memory) => project && nameKey(memory.project ?? '') === nameKey(project),
  );
  const [only, second] = inProject.length ? inProject : equal;
  if (only && !second) return only;
  if (only) throw notCertain(view, equal);

  // Taken as a word, an id would match some other memory that mentions that number.
  if (/^\s*\(?(#|ID:? ?)\d+\)?\s*$/i.test(content)) {
    refuse('Nothing was deleted; to delete by number, give it as "id" and not as "content".');
  }
  const query = content.slice(0, limits.queryCharacters);
  const holding = getMemories(
    db,
    query === content ? holdingEveryWord(db, query, filter, maxCandidates) : [],
  );
  if (holding[0] && !holding[1]) return holding[0];
  if (holding[0]) throw notCertain(view, holding);
  const hits = searchText(db, query, { filter, limit: maxCandidates });
  throw notCertain(
    view,
    getMemories(
      db,
      hits.map((hit) => hit.id),
    ),
  );
}
