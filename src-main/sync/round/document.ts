// Each memory is one Automerge document, with a key for each version and each twin. A version is
// one change whose actor comes from its content, so computers that hold the same version write the
// same change, and merging their documents doubles nothing. No change depends on another, so an
// erased version can be dropped for good. `memories/merging` decides which values stand.
import { createHash } from 'node:crypto';
import * as Automerge from '@automerge/automerge/slim';
import * as v from 'valibot';
import { kinds } from '../../api/memories.ts';
import { joinLineage } from '../../memories/merging/lineage.ts';
import type { SharedMemory, SharedVersion } from '../../memories/sharing/shared.ts';

const versionPrefix = 'version:';
const twinPrefix = 'twin:';

const time = v.pipe(v.number(), v.safeInteger());
const text = v.nullable(v.string());
const key = v.pipe(v.string(), v.regex(/^-?\d{1,16}\./));
const version = v.object({
  content: v.string(),
  project: text,
  tags: v.array(v.string()),
  pinned: v.boolean(),
  about: text,
  // A newer Inked may know more kinds.
  kind: v.fallback(v.nullable(v.picklist(kinds)), null),
  date: text,
  replacedBy: text,
  trashed: v.boolean(),
  author: v.string(),
  computer: v.string(),
  lineage: v.object({ key, after: v.array(key), sets: v.array(v.string()) }),
  changedAt: v.optional(time),
  createdAt: v.optional(time),
  erased: v.optional(v.literal(true)),
});

export interface Document {
  bytes: Uint8Array;
  memory: SharedMemory;
  /** Merging has dropped the text of an erased version from it. */
  isPurged?: boolean;
}

export function changeOf(key: string, value: string): Uint8Array {
  const actor = createHash('sha256').update(key).update(value).digest().toString('hex', 0, 12);
  const ops = [{ action: 'set', obj: '_root', key, value, pred: [] }];
  return Automerge.encodeChange({
    actor,
    seq: 1,
    startOp: 1,
    time: 0,
    message: null,
    author: null,
    deps: [],
    ops,
  });
}

/** Automerge reads a row of changes as a document. */
export function bytesOf({ versions, twins }: SharedMemory): Uint8Array {
  return Buffer.concat([
    ...versions.map((one) => changeOf(versionPrefix + one.lineage.key, JSON.stringify(one))),
    ...twins.map((uid) => changeOf(twinPrefix + uid, '')),
  ]);
}

const parsed = (value: unknown): SharedVersion => v.parse(version, JSON.parse(String(value)));

/** Computers can describe one version differently, as when only one of them has erased its text. */
function joined(a: SharedVersion, b: SharedVersion): SharedVersion {
  return { ...(b.erased ? b : a), lineage: joinLineage(a.lineage, b.lineage) };
}

/** Merges copies of one document. Keys that a newer Inked wrote stay in it. */
export function mergeDocuments(uid: string, copies: Uint8Array[]): Document {
  const bytes = Buffer.concat(copies);
  const document = Automerge.load<Record<string, unknown>>(bytes);
  try {
    const memory: SharedMemory = { uid, twins: [], versions: [] };
    const tainted = new Set<unknown>();
    for (const name of Object.keys(document)) {
      if (name.startsWith(twinPrefix)) memory.twins.push(name.slice(twinPrefix.length));
      if (!name.startsWith(versionPrefix)) continue;
      const conflicts = Automerge.getConflicts(document, name);
      const all = (conflicts ? Object.values(conflicts) : [document[name]]).map(parsed);
      if (new Set(all.map(({ erased }) => !!erased)).size > 1) tainted.add(name);
      memory.versions.push(all.reduce(joined));
    }
    if (copies.length === 1 && !tainted.size) return { bytes, memory };
    const holdsErasedText = (change: Uint8Array): boolean =>
      Automerge.decodeChange(change).ops.some(
        (op) => tainted.has(op.key) && !parsed(op.value).erased,
      );
    const changes = Automerge.getAllChanges(document);
    const kept = tainted.size ? changes.filter((change) => !holdsErasedText(change)) : changes;
    return { bytes: Buffer.concat(kept), memory, isPurged: tainted.size > 0 };
  } finally {
    Automerge.free(document);
  }
}
