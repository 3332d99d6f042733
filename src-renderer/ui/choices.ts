import type { Facet } from '../../src-main/api/memories.ts';
import { facets } from '../lib/facets.ts';
import { common } from '../lib/words.ts';

export interface Choice {
  /** Null is "none". */
  value: string | null;
  name: string;
  count?: number;
}

export const choicesOf = (list: Facet[] = []): Choice[] =>
  list.map((facet) => ({ ...facet, value: facet.name }));

export const tagChoices = (): Choice[] => choicesOf(facets.value?.tags);

export const projectChoices = (): Choice[] => [
  { value: null, name: common.everywhere },
  ...choicesOf(facets.value?.projects),
];

const fold = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Those whose name holds every typed word, in any case and with any accents. */
export function named<T extends { name: string }>(items: T[], typed: string): T[] {
  const parts = fold(typed).split(/\s+/);
  return items.filter(({ name }) => parts.every((part) => fold(name).includes(part)));
}
