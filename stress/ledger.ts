/** A memory as one write left it. */
export interface Version {
  content: string;
  trashed: boolean;
}

/** What the store must hold for one memory, going only by what its client was told. */
export interface Entry {
  /** A word that is in every version of this memory and in no other. */
  token: string;
  /** Null if its first write was cut off. */
  id: number | null;
  acknowledged: Version[];
  /** A write whose bridge was killed before it answered. It may have happened, at most once. */
  unsure: Version | null;
}

export interface Stored extends Version {
  id: number;
  /** Oldest first. */
  history: Version[];
}

export const tokenIn = (content: string): string => /\bzq[a-z]+\d+\b/.exec(content)?.[0] ?? '';

const show = (versions: Version[]): string =>
  versions.map(({ content, trashed }) => `${content}${trashed ? ' (trashed)' : ''}`).join(' | ');

function differences({ token, id, acknowledged, unsure }: Entry, found: Stored[]): string[] {
  const [memory, twin] = found;
  if (twin) return [`${token} is doubled, as ids ${found.map((stored) => stored.id).join(', ')}`];
  if (!memory) return acknowledged.length ? [`${token} (id ${id}) is lost`] : [];
  if (id !== null && memory.id !== id) return [`${token} was saved as ${id}, but is ${memory.id}`];
  const allowed = unsure ? [acknowledged, [...acknowledged, unsure]] : [acknowledged];
  if (!allowed.map(show).includes(show(memory.history))) {
    return [`${token} has the history [${show(memory.history)}], not [${show(acknowledged)}]`];
  }
  return show([memory]) === show(memory.history.slice(-1))
    ? []
    : [`${token} is not as its last write left it`];
}

/** A sentence for each way in which the store differs from what the clients were told. */
export function compare(entries: Entry[], store: Stored[]): string[] {
  const byToken = new Map<string, Stored[]>(entries.map(({ token }) => [token, []]));
  const strangers = store.filter((memory) => !byToken.get(tokenIn(memory.content))?.push(memory));
  return [
    ...entries.flatMap((entry) => differences(entry, byToken.get(entry.token) ?? [])),
    ...strangers.map(({ id }) => `Memory ${id} was written by no client`),
  ];
}
