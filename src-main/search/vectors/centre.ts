import { scalar, type Db } from '../../db/handle.ts';
import { pack } from './packing.ts';

/** The mean of the store's vectors. */
export interface Centre {
  /** Packed, which keeps only its direction. */
  vector: Buffer;
  length: number;
}

const sampled = 256;

export const lastPassage = (db: Db): number =>
  scalar<number | null>(db, 'SELECT max(id) FROM vector_passages') ?? 0;

/** From passages at even steps, so that it takes the same time in a store of any size. */
export function centreOf(db: Db, width: number): Centre {
  const first = scalar<number | null>(db, 'SELECT min(id) FROM vector_passages') ?? 1;
  const places = lastPassage(db) - first + 1;
  const count = Math.min(sampled, places);
  const next = 'SELECT vector FROM vector_passages WHERE id >= ? ORDER BY id LIMIT 1';
  const mean = new Float32Array(width);
  for (let at = 0; at < count; at++) {
    const id = first + Math.floor((at * places) / count);
    const values = new Int8Array(scalar<Buffer>(db, next, id) as Buffer);
    const divisor = Math.hypot(...values) * count;
    values.forEach((value, i) => (mean[i] = (mean[i] as number) + value / divisor));
  }
  return { vector: pack(mean), length: Math.hypot(...mean) };
}
