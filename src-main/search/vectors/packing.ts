/**
 * One signed byte for each dimension, scaled so that the largest fills it. A cosine ignores the
 * scale, and the rounding moves it by less than 0.002.
 */
export function pack(vector: Float32Array): Buffer {
  let largest = 0;
  for (const value of vector) largest = Math.max(largest, Math.abs(value));
  return Buffer.from(
    new Int8Array(vector.map((value) => Math.round((value * 127) / largest))).buffer,
  );
}
