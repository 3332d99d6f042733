import { createSketches } from './sketches.ts';

/**
 * Picks the passages worth comparing, from one sign bit for each dimension, held in memory.
 * sqlite-vec's own table of bits is several times slower: it reads every dimension of one
 * passage at a time. Here a word holds one dimension of 32 passages, so that one operation serves
 * them all, and only the dimensions that matter most to the query are read.
 */
export interface Shortlist {
  /** Vectors are given packed. */
  add(id: number, vector: Buffer): void;
  /** The ids of the `size` passages that are likeliest to be nearest. */
  near(vector: Buffer, size: number): number[];
}

const signed = (vector: Buffer): Int8Array =>
  new Int8Array(vector.buffer, vector.byteOffset, vector.length);

function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The query's highest quarter of dimensions, then its lowest. Each is in the order of memory. */
function strongest(query: Int8Array): Int32Array {
  const quarter = (query.length >> 6) << 4;
  const rising = Int32Array.from(query, (value, dimension) => (value << 16) | dimension)
    .sort()
    .map((key) => key & 0xffff);
  const dimensions = new Int32Array(2 * quarter);
  dimensions.set(rising.slice(-quarter).sort());
  dimensions.set(rising.slice(0, quarter).sort(), quarter);
  return dimensions;
}

/**
 * Counts for each passage how many of the first half of `dimensions` are positive, and of the
 * second half are not. The counts stay sliced: word `group * digits + n` holds binary digit n of 32
 * passages.
 */
function countAgreements(
  signs: Int32Array,
  width: number,
  groups: number,
  dimensions: Int32Array,
  digits: number,
): Int32Array {
  const counts = new Int32Array(groups * digits);
  for (let group = 0; group < groups; group++) {
    const base = group * width;
    const out = group * digits;
    let ones = 0;
    let twos = 0;
    let fours = 0;
    let eights = 0;
    for (let at = 0; at < dimensions.length;) {
      // Carry-save adders: sixteen words go in, and only their carry of sixteen has to ripple on.
      const flip = at < dimensions.length >> 1 ? 0 : -1;
      let carry = 0;
      for (const end = at + 16; at < end; at += 4) {
        const a = (signs[base + (dimensions[at] as number)] as number) ^ flip;
        const b = (signs[base + (dimensions[at + 1] as number)] as number) ^ flip;
        const c = (signs[base + (dimensions[at + 2] as number)] as number) ^ flip;
        const d = (signs[base + (dimensions[at + 3] as number)] as number) ^ flip;
        const first = (a & b) | (ones & (a ^ b));
        ones ^= a ^ b;
        const second = (c & d) | (ones & (c ^ d));
        ones ^= c ^ d;
        const four = (first & second) | (twos & (first ^ second));
        twos ^= first ^ second;
        carry |= eights & fours & four;
        eights ^= fours & four;
        fours ^= four;
      }
      for (let digit = out + 4; digit < out + digits; digit++) {
        const before = counts[digit] as number;
        counts[digit] = before ^ carry;
        carry &= before;
      }
    }
    counts[out] = ones;
    counts[out + 1] = twos;
    counts[out + 2] = fours;
    counts[out + 3] = eights;
  }
  return counts;
}

/** The positions of the `size` highest of `total` sliced counts, found from the top digit down. */
function highest(counts: Int32Array, digits: number, total: number, size: number): number[] {
  const groups = Math.ceil(total / 32);
  const sure = new Int32Array(groups);
  const tied = new Int32Array(groups).fill(-1);
  tied[groups - 1] = -1 >>> (groups * 32 - total);
  let room = size;
  for (let digit = digits - 1; digit >= 0; digit--) {
    let ahead = 0;
    for (let group = 0; group < groups; group++) {
      ahead += bitCount((tied[group] as number) & (counts[group * digits + digit] as number));
    }
    const allFit = ahead <= room;
    if (allFit) room -= ahead;
    for (let group = 0; group < groups; group++) {
      const ones = (tied[group] as number) & (counts[group * digits + digit] as number);
      if (allFit) sure[group] = (sure[group] as number) | ones;
      tied[group] = allFit ? (tied[group] as number) ^ ones : ones;
    }
  }

  const positions: number[] = [];
  for (const words of [sure, tied]) {
    for (let group = groups - 1; group >= 0; group--) {
      for (let word = words[group] as number; word && positions.length < size; word &= word - 1) {
        positions.push(group * 32 + 31 - Math.clz32(word & -word));
      }
    }
  }
  return positions;
}

/** `width` is at least 64. Signs pick `surplus` passages too many, and sketches choose among them. */
export function createShortlist(width: number, surplus = 2500): Shortlist {
  const sketches = createSketches(width);
  const ids: number[] = [];
  let signs = new Int32Array(width);

  return {
    add(id, vector) {
      const base = (ids.length >> 5) * width;
      if (base + width > signs.length) {
        const larger = new Int32Array(signs.length * 2);
        larger.set(signs);
        signs = larger;
      }
      const values = signed(vector);
      const bit = ids.length & 31;
      for (let at = 0; at < width; at++) {
        const positive = -(values[at] as number) >>> 31;
        signs[base + at] = (signs[base + at] as number) | (positive << bit);
      }
      sketches.add(values);
      ids.push(id);
    },
    near(vector, size) {
      const query = signed(vector);
      const dimensions = strongest(query);
      const digits = 32 - Math.clz32(dimensions.length);
      const counts = countAgreements(signs, width, Math.ceil(ids.length / 32), dimensions, digits);
      const agreeing = highest(counts, digits, ids.length, size + surplus);
      return sketches.best(query, agreeing, size).map((position) => ids[position] as number);
    },
  };
}
