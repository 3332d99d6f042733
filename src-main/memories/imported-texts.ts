// What the store knows about the texts that files brought in, so that importing one again neither
// doubles them nor brings back what the user has since deleted or corrected.
import type { Fields } from '../api/memories.ts';
import { nameKey } from '../db/fields.ts';
import { column, getMeta, scalar, setMeta, sql, type Db } from '../db/handle.ts';
import { contentHash } from '../db/queries.ts';
import { inSlices } from '../platform/slices.ts';
import { stepsOf } from './revisions.ts';

export const importer = 'import';

/** The first import whose memories carry their headings. Those before it are release 2.0.0's. */
const firstWithContext = 'first_import_with_context';
/** Followed by the key of an imported text that was erased. The value is the import's change. */
const erasedImport = 'erased_import:';
const pageSize = 1000;

/** The same line of a file gives the same key each time. The key does not give the line back. */
export function importKey(
  hash: number,
  { project, date }: Pick<Fields, 'project' | 'date'>,
): number {
  return project || date ? contentHash(`${hash} ${date ?? ''} ${nameKey(project ?? '')}`) : hash;
}

export interface ImportedTexts {
  /** The memories that no longer stand as they were imported, by the key that they had then. */
  altered: Map<number, number[]>;
  hasErased: boolean;
  /** The changes below this one were made by release 2.0.0. */
  oldBelow: number;
  hasOld: boolean;
}

export async function importedTexts(db: Db): Promise<ImportedTexts> {
  const oldBelow = Number(getMeta(db, firstWithContext) ?? Number.MAX_SAFE_INTEGER);
  const altered = new Map<number, number[]>();
  const last = scalar(db, 'SELECT max(id) FROM revisions') ?? 0;
  const firstErased = scalar<number | null>(
    db,
    'SELECT min(CAST(value AS INTEGER)) FROM meta WHERE key > ? AND key < ?',
    erasedImport,
    `${erasedImport}~`,
  );
  const hasErased = firstErased != null;
  let hasOld = hasErased && firstErased < oldBelow;
  const pages = Array.from({ length: Math.ceil(last / pageSize) }, (_, page) => page * pageSize);
  await inSlices(pages, (after) => {
    const range = [after, after + pageSize, importer];
    const inRange = 'r.id > ? AND r.id <= ? AND r.author = ?';
    hasOld ||= !!scalar(
      db,
      `SELECT 1 FROM revisions AS r WHERE ${inRange} AND +change_id < ?`,
      ...range,
      oldBelow,
    );
    const rows = sql<{ id: number } & Pick<Fields, 'content' | 'project' | 'date'>>(
      db,
      `SELECT m.id, r.content, r.project, r.date FROM revisions AS r
       JOIN memories AS m ON m.id = r.memory_id WHERE ${inRange} AND (m.trashed_at IS NOT NULL
         OR m.project IS NOT r.project OR m.date IS NOT r.date OR m.content != r.content)`,
    ).all(...range);
    for (const row of rows) {
      const key = importKey(contentHash(row.content), row);
      if (!altered.get(key)?.push(row.id)) altered.set(key, [row.id]);
    }
  });
  return { altered, hasErased, oldBelow, hasOld };
}

export function noteImportWithContext(db: Db, change: number): void {
  if (getMeta(db, firstWithContext) === undefined) setMeta(db, firstWithContext, String(change));
}

export function idsWithHash(db: Db, hash: number): number[] {
  return column(db, 'SELECT id FROM memories WHERE content_hash = ?', hash);
}

/** How many memories an import brought, and its source's name while the activity log holds it. */
export function describeImport(db: Db, change: number): { size: number; name?: string } {
  return {
    size: scalar(db, 'SELECT count(*) FROM revisions WHERE change_id = ?', change) ?? 0,
    name: scalar<string>(db, 'SELECT detail FROM activity WHERE id = ?', change),
  };
}

/** Call it before a memory's revisions are erased. */
export function noteErasedImport(db: Db, id: number): void {
  const step = stepsOf(db, id).findLast(({ author, source }) => author === importer && source);
  if (step)
    setMeta(db, erasedImport + importKey(contentHash(step.content), step), String(step.source?.id));
}

/** The change that had imported this text, if the text was erased since. */
export function erasedImportOf(db: Db, key: number): number | undefined {
  const change = getMeta(db, erasedImport + key);
  return change === undefined ? undefined : Number(change);
}
