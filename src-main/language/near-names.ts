import { fold } from './fold.ts';
import { typoSimilarity } from './typos.ts';

/** Without case, accents and separators, so that "My App" and "my-app" are the same. */
export const bareName = (name: string): string => fold(name).replace(/[^\p{L}\p{N}]/gu, '');

function similarity(a: string, b: string): number {
  if (!a || !b) return 0;
  if (a === b) return 1;
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  const asPart = short.length >= 3 && long.includes(short) ? short.length / long.length : 0;
  return Math.max(asPart, typoSimilarity(a, b));
}

/** Those of `names` that `name` may be a typo for, a part of or a longer form of, nearest first. */
export function nearNames(name: string, names: string[]): string[] {
  const wanted = bareName(name);
  return names
    .map((other) => ({ other, score: similarity(wanted, bareName(other)) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ other }) => other);
}
