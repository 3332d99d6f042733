// Texts that two computers wrote for one memory. A merge notes them, so they need no scan.
import { createHash } from 'node:crypto';
import { InkedError } from '../api/errors.ts';
import type { Changed, Memory } from '../api/memories.ts';
import type { Input } from '../api/operations.ts';
import type { Finding } from '../api/review.ts';
import type { Move } from '../api/sight.ts';
import { fieldsOf } from '../db/codec.ts';
import { cleanContent } from '../db/fields.ts';
import type { Db } from '../db/handle.ts';
import { getMemory } from '../db/queries.ts';
import { dismissedKeys, saltOf, setDismissed } from '../db/review.ts';
import { addMemory, changeAtOnce } from '../memories/changes.ts';
import { chooseText, openConflicts, type Conflict } from '../memories/merging/conflicts.ts';
import { getRevision } from '../memories/revisions.ts';
import { alreadySaved } from '../memories/save.ts';
import { differingSpans, statementOf } from './compare.ts';

type Open = Conflict & { key: string };

export function unsettled(db: Db): Open[] {
  const dismissed = dismissedKeys(db);
  const keyOf = ({ id, revisions }: Conflict): string =>
    createHash('sha256')
      .update(`conflict ${saltOf(db, id)} ${revisions.join()}`)
      .digest()
      .toString('hex', 0, 16);
  return openConflicts(db)
    .map((conflict) => ({ ...conflict, key: keyOf(conflict) }))
    .filter(({ key }) => !dismissed.has(key));
}

export function describeConflict(db: Db, { key, id, revisions }: Open): Finding | null {
  const memory = getMemory(db, id);
  const texts = revisions.flatMap((revision) => {
    const { content, author, at, computer } = getRevision(db, id, revision) ?? {};
    return content && author && at !== undefined ? { content, author, at, computer } : [];
  });
  const [shown, ...rivals] = texts.map(({ content }) => statementOf(content));
  if (!memory || !shown || !rivals[0]) return null;
  const spans = [
    differingSpans(shown, rivals[0]),
    ...rivals.map((one) => differingSpans(one, shown)),
  ];
  return { key, kind: 'conflict', memories: [memory], texts, spans };
}

/** Another computer may have written its text in a project that the memory is not in now. */
export function movesOfSettling(
  db: Db,
  { key, content, separately }: Input<'review.settle'>,
): Move[] {
  const conflict = unsettled(db).find((one) => one.key === key);
  const memory = conflict && getMemory(db, conflict.id);
  if (!memory || (content === memory.content && !separately?.length)) return [];
  return conflict.revisions
    .slice(1)
    .map((revision) => [getRevision(db, memory.id, revision)?.project ?? null, memory.project]);
}

export function settleConflict(
  db: Db,
  author: string,
  { key, content, separately }: Input<'review.settle'>,
): Changed {
  const conflict = unsettled(db).find((one) => one.key === key);
  if (!conflict) {
    throw new InkedError(
      'conflict',
      'This memory was changed meanwhile; choose which text to keep.',
    );
  }
  const memory = getMemory(db, conflict.id) as Memory;
  let count = 1;
  const change = changeAtOnce(db, author, 'merge', (change) => {
    const isKept = content === memory.content;
    chooseText(db, change, memory, isKept ? content : cleanContent(content));
    if (isKept) setDismissed(db, key, true);
    for (const other of separately ?? []) {
      const fields = { ...fieldsOf(memory), content: cleanContent(other) };
      if (alreadySaved(db, fields)) continue;
      addMemory(db, change, fields);
      count++;
    }
  });
  return { change, count };
}
