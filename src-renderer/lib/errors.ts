import { InkedError, messageOf } from '../../src-main/api/errors.ts';
import { translate } from '../../src-main/api/wording/translate.ts';
import { system } from './system.svelte.ts';

/** A message of the host, or an error, in the user's language and with no command in it. */
export function explain(problem: unknown): string {
  const isMessage = typeof problem === 'string' || problem instanceof InkedError;
  if (!isMessage) console.error(problem);
  return translate(isMessage ? messageOf(problem) : null, system().language).text;
}
