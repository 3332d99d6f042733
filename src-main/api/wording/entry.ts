/** What the window's button does about a message. */
export type Remedy = 'backups' | 'connect' | 'models' | 'sync' | 'dataFolder' | 'launcher';

/**
 * How the window says one of the host's messages: the Spanish alone, or with an English of its own
 * where the host's names a command or an error code. `{0}` is the message's first value as it is,
 * and `{0*}` is a value that is a message itself. Null marks what the window never gets.
 */
export type Entry = string | { en?: string; es: string; remedy?: Remedy } | null;

/** By the host's English, with `{}` for each value. */
export type Wording = Record<string, Entry>;

/** The same entries, all with one button. */
export function leadingTo(remedy: Remedy, wording: Wording): Wording {
  const entries = Object.entries(wording).map(([shape, entry]) => [
    shape,
    entry && { ...(typeof entry === 'string' ? { es: entry } : entry), remedy },
  ]);
  return Object.fromEntries(entries) as Wording;
}
