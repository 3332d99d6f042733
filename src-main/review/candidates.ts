import type { Statement } from './compare.ts';
import { termsOf } from './words.ts';

/** Two texts that share 70% of their terms meet in one of these bands 98 times in 100. */
const bands = 6;
/** How far back one key's list is followed. It keeps a scan linear, however alike the texts are. */
const maxPerKey = 6;
const maxSteps = 24;
const maxCandidates = 5;

function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let at = 0; at < text.length; at++)
    value = Math.imul(value ^ text.charCodeAt(at), 0x01000193);
  return value;
}

function mix(value: number, seed: number): number {
  let mixed = Math.imul(value ^ Math.imul(seed + 1, 0x9e3779b9), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

/** Equal for texts that differ only in numbers, dates, negation and word order. */
export function frameOf({ words }: Statement, project: string | null): number {
  const terms = termsOf(words.filter(({ kind }) => !kind));
  return hash(`${project}\n${[...terms].sort().join(' ')}`);
}

/** Keys that a duplicate or a contradiction of this statement is likely to have too. */
function keysOf(
  statement: Statement,
  project: string | null,
): { sure: number[]; likely: number[] } {
  const terms = [...termsOf(statement.words)];
  const sure = [
    hash(terms.length ? terms.toSorted().join(' ') : statement.text.trim()),
    frameOf(statement, project),
    ...statement.claims.map(({ about }) => hash(`${project}\n${about}`)),
  ];
  const first = hash(`${project}\n${terms[0]}`);
  if (terms.length < 2) return { sure, likely: [first] };

  const hashes = terms.map(hash);
  const least = (seed: number): number =>
    hashes.reduce((min, value) => Math.min(min, mix(value, seed)), Infinity);
  const minHashes = Array.from({ length: bands }, (_, band) =>
    mix(least(band), least(bands + band)),
  );
  // A short denial shares little with what it denies, but starts like it.
  const starts = terms.slice(1, 3).map((term) => hash(`${project}\n${terms[0]}\n${term}`));
  return { sure, likely: [...minHashes, first, ...starts] };
}

/** 60 bits that stand for a text's terms, so that most chance meetings end without reading it. */
type Sketch = [number, number];

function sketchOf({ words }: Statement): Sketch {
  const sketch: Sketch = [0, 0];
  for (const { term, kind } of words) {
    const bit = (mix(hash(term), 0) >>> 0) % 60;
    if (term && !kind) sketch[bit < 30 ? 0 : 1] |= 1 << (bit % 30);
  }
  return sketch;
}

function countBits(low: number, high: number): number {
  let count = 0;
  for (let bits of [low, high]) for (; bits; bits &= bits - 1) count++;
  return count;
}

/** True if the one with fewer terms seems to share most of them with the other. */
function mostlyShared([a0, a1]: Sketch, [b0, b1]: Sketch): boolean {
  return countBits(a0 & b0, a1 & b1) >= 0.75 * Math.min(countBits(a0, a1), countBits(b0, b1));
}

export interface Candidates {
  /** Adds a memory, and gives the few earlier ones that are worth comparing it with. */
  add(id: number, statement: Statement, project: string | null): number[];
}

/** A chained hash table in typed arrays: a Map of a million keys would stall reads as it grew. */
export function createCandidates(expectedMemories: number): Candidates {
  const heads = new Int32Array(2 ** Math.ceil(Math.log2(Math.max(expectedMemories, 1000) * 8)));
  /** Triples of key, id and the next triple's offset. Offset 0 ends a chain. */
  let links = new Int32Array(3 * heads.length);
  let used = 3;
  const sketches = new Map<number, Sketch>();

  function exchange(key: number, id: number, meet: (other: number) => void): void {
    const slot = mix(key, 0) & (heads.length - 1);
    let met = 0;
    let at = heads[slot] ?? 0;
    for (let steps = 0; at && met < maxPerKey && steps < maxSteps; steps++) {
      const other = links[at + 1] ?? id;
      if (links[at] === (key | 0) && other !== id) {
        meet(other);
        met++;
      }
      at = links[at + 2] ?? 0;
    }
    if (used + 3 > links.length) {
      const larger = new Int32Array(links.length * 2);
      larger.set(links);
      links = larger;
    }
    links.set([key, id, heads[slot] ?? 0], used);
    heads[slot] = used;
    used += 3;
  }

  return {
    add(id, statement, project) {
      const { sure, likely } = keysOf(statement, project);
      const votes = new Map<number, number>();
      const vote = (weight: number) => (other: number) =>
        void votes.set(other, (votes.get(other) ?? 0) + weight);
      for (const key of sure) exchange(key, id, vote(likely.length + 1));
      for (const key of likely) exchange(key, id, vote(1));
      const sketch = sketchOf(statement);
      sketches.set(id, sketch);
      return [...votes]
        .filter(
          ([other, count]) =>
            count > likely.length || mostlyShared(sketch, sketches.get(other) ?? sketch),
        )
        .sort(([a, x], [b, y]) => y - x || b - a)
        .slice(0, maxCandidates)
        .map(([other]) => other);
    },
  };
}
