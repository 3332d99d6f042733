import { createHash } from 'node:crypto';

export interface Random {
  /** From 0 up to, but not including, `limit`. */
  below(limit: number): number;
  pick<T>(items: readonly T[]): T | undefined;
}

export function seeded(seed: string): Random {
  let draws = 0;
  const below = (limit: number): number => {
    const bits = createHash('sha256').update(`${seed} ${draws++}`).digest().readUInt32BE();
    return Math.floor((bits / 2 ** 32) * limit);
  };
  return { below, pick: (items) => items[below(items.length)] };
}
