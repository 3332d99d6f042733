import { createHash } from 'node:crypto';
import type { FindingKind } from '../api/review.ts';
import type { Db } from '../db/handle.ts';
import { listIds } from '../db/queries.ts';
import { lastWrittenAt, saltOf, scanRows, unchangedText, type ScanRow } from '../db/review.ts';
import { secretsIn } from '../language/secrets.ts';
import { inSlices } from '../platform/slices.ts';
import type { Search } from '../search/search.ts';
import { similarByWords } from '../search/text/similar.ts';
import { areDuplicates, statementOf } from './compare.ts';

const staleAfterMs = 180 * 24 * 60 * 60 * 1000;
/** Each costs a search of the vectors, so only the last changed memories are put to the model. */
const modelMemories = 2000;
const candidatesPerMemory = 5;

/** A memory as the scan saw it. A change of its text or project makes a new one. */
interface Scanned extends Pick<ScanRow, 'id' | 'hash' | 'project'> {
  comparedByModel?: boolean;
  stale?: Found;
}

interface Candidate {
  id: number;
  closeness?: number;
}

export interface Found {
  key: string;
  kind: FindingKind;
  memories: Scanned[];
}

export interface Scanner {
  /** Newest first. After the first run, only changed memories are compared again. */
  run(signal: AbortSignal): Promise<Found[]>;
}

/** The key is salted with what erasing removes, so that it cannot confirm a guess at the text. */
function finding(db: Db, kind: FindingKind, memories: Scanned[]): Found {
  const digest = createHash('sha256').update(memories.length > 1 ? 'pair' : kind);
  for (const { id, hash } of memories) digest.update(`\n${saltOf(db, id)} ${hash}`);
  return { key: digest.digest().toString('hex', 0, 16), kind, memories };
}

function isStale(db: Db, { id, pinned, recalledAt, changedAt }: ScanRow): boolean {
  const limit = Date.now() - staleAfterMs;
  if (pinned || Math.max(recalledAt ?? 0, changedAt) > limit) return false;
  // An import brings old dates but no recalls, so its memories count from their arrival.
  return recalledAt !== null || lastWrittenAt(db, id) <= limit;
}

export function createScanner(
  db: Db,
  search: Pick<Search, 'neighbours' | 'closeSimilarity'>,
): Scanner {
  const findings = new Map<string, Found>();
  const scanned = new Map<number, Scanned>();

  /** Undefined if the memory has changed since it was scanned; the next run takes that up. */
  const textOf = ({ id, hash }: Scanned): string | undefined => unchangedText(db, id, hash);

  function report(kind: FindingKind, memories: Scanned[]): void {
    const found = finding(db, kind, memories);
    if (!findings.has(found.key)) findings.set(found.key, found);
  }

  /** Pairs a memory with its next copy only, so that ten copies make nine findings and not 45. */
  function* findDuplicate(memory: Scanned, text: string, candidates: Candidate[]): Generator<void> {
    const later = candidates.filter(({ id }) => id > memory.id).sort((a, b) => a.id - b.id);
    const earlier = candidates.filter(({ id }) => id < memory.id).sort((a, b) => b.id - a.id);
    if (!later.length && !earlier.length) return;
    const own = statementOf(text);
    for (const { id, closeness } of [...later, ...earlier]) {
      yield;
      const other = scanned.get(id);
      // Two projects may each hold a fact, but a project has no need to repeat a general one.
      if (other?.project && memory.project && other.project !== memory.project) continue;
      const theirs = other && textOf(other);
      if (theirs && areDuplicates(own, statementOf(theirs), closeness)) {
        return report('duplicate', id < memory.id ? [other, memory] : [memory, other]);
      }
    }
  }

  function* examine(memory: Scanned): Generator<void> {
    const text = textOf(memory);
    if (text === undefined) return void scanned.delete(memory.id);
    for (const spans of secretsIn(text)) {
      if (spans.length) report('secret', [memory]);
      yield;
    }
    const filter = memory.project ? { within: [memory.project] } : {};
    yield* findDuplicate(memory, text, similarByWords(db, text, filter, candidatesPerMemory));
  }

  /** Brings `scanned` up to date, and fills in the memories to examine and the stale ones. */
  function* survey(changed: Set<Scanned>, stale: Found[]): Generator<void> {
    const present = new Set<number>();
    for (const row of scanRows(db)) {
      const { id, hash, project } = row;
      let memory = scanned.get(id);
      if (memory?.hash !== hash || memory.project !== project) {
        scanned.set(id, (memory = { id, hash, project }));
        changed.add(memory);
      }
      present.add(id);
      if (isStale(db, row)) stale.push((memory.stale ??= finding(db, 'stale', [memory])));
      yield;
    }
    for (const id of scanned.keys()) if (!present.has(id)) scanned.delete(id);

    for (const [key, { memories }] of findings) {
      const left = memories.filter((memory) => scanned.get(memory.id) === memory);
      if (left.length < memories.length) {
        findings.delete(key);
        // Of three copies, the two that are left may never have been paired.
        for (const memory of left) changed.add(Object.assign(memory, { comparedByModel: false }));
      }
      yield;
    }
  }

  function* compareByModel(): Generator<void> {
    const threshold = search.closeSimilarity();
    if (threshold === null) return;
    for (const id of listIds(db, {}, { limit: modelMemories })) {
      const memory = scanned.get(id);
      if (!memory || memory.comparedByModel) continue;
      const near = search.neighbours(id, candidatesPerMemory) ?? [];
      memory.comparedByModel = near.length > 0;
      const close = near
        .map(({ id, similarity }) => ({
          id,
          closeness: (similarity - threshold) / (1 - threshold),
        }))
        .filter(({ closeness }) => closeness >= 0);
      yield;
      const text = textOf(memory);
      if (text) yield* findDuplicate(memory, text, close);
    }
  }

  function* steps(stale: Found[]): Generator<void> {
    const changed = new Set<Scanned>();
    yield* survey(changed, stale);
    for (const memory of changed) yield* examine(memory);
    yield* compareByModel();
  }

  return {
    async run(signal) {
      const stale: Found[] = [];
      await inSlices(
        steps(stale),
        () => {},
        (slice) => {
          signal.throwIfAborted();
          slice();
        },
      );
      return [...findings.values()].reverse().concat(stale);
    },
  };
}
