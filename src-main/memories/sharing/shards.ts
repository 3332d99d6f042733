// A shard is a range of uids, so that the index on uid lists it. Uids are random, and spread evenly.

export const shards = Array.from({ length: 64 }, (_, shard) => shard);

const startOf = (shard: number): string => (shard * 4).toString(16).padStart(2, '0');

export function rangeOf(shard: number): { from: string; to: string } {
  return {
    from: shard ? startOf(shard) : '',
    to: shard + 1 < shards.length ? startOf(shard + 1) : '\u{10ffff}',
  };
}
