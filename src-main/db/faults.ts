import { existsSync } from 'node:fs';
import { codeOf, InkedError } from '../api/errors.ts';
import { heldFileError } from '../platform/files.ts';

export const isDamage = (error: unknown): boolean => /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error));

/** A missing table, or an FTS5 index that does not open, gives only SQLite's general error. */
export const mayBeDamage = (error: unknown): boolean =>
  isDamage(error) || codeOf(error) === 'SQLITE_ERROR';

/** Damage that SQLite cannot see for itself, to be handled like the kind that it can. */
export const damage = (message: string): Error =>
  Object.assign(new Error(message), { code: 'SQLITE_CORRUPT' });

/** Says what is wrong with the disk, or null if the error is not about the disk. */
export function diskError(error: unknown, folder: string): InkedError | null {
  const code = codeOf(error);
  const say = (message: string): InkedError => new InkedError('disk', message, { cause: error });
  if (/^(SQLITE_FULL|ENOSPC|EDQUOT)$/.test(code)) {
    return say('The disk is full, so nothing was saved; free some space and try again.');
  }
  if (/^(SQLITE_IOERR|EFBIG$|EIO$)/.test(code)) {
    return say(
      'The disk is full, at a size limit or failing, so nothing was saved; free some space and try again, or run "inked doctor".',
    );
  }
  // A rename fails for the file that it would replace, or else for the one that it moves.
  const { path, dest } = (error ?? {}) as { path?: string; dest?: string };
  const file = dest && existsSync(dest) ? dest : path;
  const held = file && heldFileError(error, file);
  if (held) return held;
  if (/^(SQLITE_(READONLY|CANTOPEN|PERM)|EROFS$|EACCES$|EPERM$)/.test(code)) {
    return say(
      `${file ?? folder} is read-only, so nothing was saved; make it writable and try again.`,
    );
  }
  return null;
}
