// A pack holds whole documents and tombstones of one shard. It never changes, and stands alone.
import * as v from 'valibot';
import { addsTo, type Shipment } from '../../memories/sharing/shared.ts';
import type { Tombstone } from '../../memories/tombstones.ts';
import { bytesOf, mergeDocuments, type Document } from './document.ts';

/** By uid. */
export interface Contents {
  documents: Map<string, Document>;
  tombstones: Map<string, Tombstone>;
}

const uid = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
const pack = v.object({
  documents: v.array(v.tuple([uid, v.string()])),
  tombstones: v.array(
    v.looseObject({
      uid,
      at: v.pipe(v.number(), v.safeInteger()),
      knew: v.optional(v.array(v.number())),
      expired: v.optional(v.boolean()),
      fromBackups: v.optional(v.boolean()),
    }),
  ),
});

/** Throws if any part of it is not as Inked writes it. */
export function unpack(content: object): Contents {
  const { documents, tombstones } = v.parse(pack, content);
  return {
    documents: new Map(
      documents.map(([uid, text]) => [uid, mergeDocuments(uid, [Buffer.from(text, 'base64')])]),
    ),
    tombstones: new Map(tombstones.map((tombstone) => [tombstone.uid, tombstone])),
  };
}

export function packed({ documents, tombstones }: Contents): object {
  return {
    documents: [...documents].map(([uid, { bytes }]) => [
      uid,
      Buffer.from(bytes).toString('base64'),
    ]),
    tombstones: [...tombstones.values()],
  };
}

export function contentsOf({ memories, tombstones }: Shipment): Contents {
  return {
    documents: new Map(memories.map((memory) => [memory.uid, { memory, bytes: bytesOf(memory) }])),
    tombstones: new Map(tombstones.map((tombstone) => [tombstone.uid, tombstone])),
  };
}

export const sizeOf = ({ documents, tombstones }: Contents): number =>
  documents.size + tombstones.size;

/** Neither order nor repetition matters. */
export function mergeContents(all: Contents[]): Contents {
  const merged: Contents = { documents: new Map(), tombstones: new Map() };
  for (const { documents, tombstones } of all) {
    for (const [uid, document] of documents) {
      const other = merged.documents.get(uid);
      if (!other) merged.documents.set(uid, document);
      else if (Buffer.compare(other.bytes, document.bytes)) {
        const both = mergeDocuments(uid, [other.bytes, document.bytes]);
        const isPurged = other.isPurged || document.isPurged || both.isPurged;
        merged.documents.set(uid, { ...both, isPurged });
      }
    }
    for (const [uid, tombstone] of tombstones) {
      if (addsTo(merged.tombstones.get(uid), tombstone)) merged.tombstones.set(uid, tombstone);
    }
  }
  return merged;
}

/** Drops every document that has a tombstone. True if any erased text has gone, now or in merging. */
export function purge({ documents, tombstones }: Contents): boolean {
  const dropped = [...tombstones.keys()].filter((uid) => documents.delete(uid));
  return dropped.length > 0 || [...documents.values()].some(({ isPurged }) => isPurged);
}
