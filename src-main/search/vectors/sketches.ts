/** Two bits for each dimension of each passage, held in memory: enough to estimate a cosine. */
export interface Sketches {
  add(values: Int8Array): void;
  /** The `size` likeliest nearest of these positions, which count in the order of adding. */
  best(query: Int8Array, positions: number[], size: number): number[];
}

/** For each byte of a sketch and each value that it can have, its part of the dot product. */
function partsFor(query: Int8Array): Int16Array {
  const parts = new Int16Array(query.length * 64);
  for (let at = 0; at < query.length; at += 4) {
    const [a = 0, b = 0, c = 0, d = 0] = query.subarray(at, at + 4);
    for (let byte = 0; byte < 256; byte++) {
      parts[at * 64 + byte] =
        a * (byte & 3) + b * ((byte >> 2) & 3) + c * ((byte >> 4) & 3) + d * (byte >> 6);
    }
  }
  return parts;
}

/** `width` is a multiple of 4. */
export function createSketches(width: number): Sketches {
  const stride = width / 4;
  let bytes = new Uint8Array(stride);
  let used = 0;

  return {
    add(values) {
      if (used === bytes.length) {
        const larger = new Uint8Array(used * 2);
        larger.set(bytes);
        bytes = larger;
      }
      // Four levels, one standard deviation apart, lose the least of normally spread values.
      let squares = 0;
      for (const value of values) squares += value * value;
      const step = Math.sqrt(squares / width);
      for (let at = 0; at < width; at++) {
        const value = values[at] as number;
        const level = Number(value > -step) + Number(value > 0) + Number(value > step);
        const byte = used + (at >> 2);
        bytes[byte] = (bytes[byte] as number) | (level << (2 * (at & 3)));
      }
      used += stride;
    },
    best(query, positions, size) {
      const parts = partsFor(query);
      // The estimate and the position share one number, since a typed array sorts far faster.
      const keys = Float64Array.from(positions, (position) => {
        let sum = 0;
        for (let at = 0; at < stride; at++) {
          sum += parts[at * 256 + (bytes[position * stride + at] as number)] as number;
        }
        return sum * 2 ** 30 + position;
      }).sort();
      return Array.from(keys.reverse().subarray(0, size), (key) => key & (2 ** 30 - 1));
    },
  };
}
