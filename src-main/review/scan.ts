import { createHash } from 'node:crypto';
import type { FindingKind } from '../api/review.ts';
import { inSlices } from '../platform/slices.ts';
import { scalar, sql, type Db } from '../db/handle.ts';
import { countMemories, listIds } from '../db/queries.ts';
import type { Search } from '../search/search.ts';
import { createCandidates, frameOf } from './candidates.ts';
import { compare, statementOf, type Statement } from './compare.ts';
import { secretsIn } from '../language/secrets.ts';
import { forgetWords } from './words.ts';

const staleAfterMs = 180 * 24 * 60 * 60 * 1000;
/** Each costs a search of the vectors, so only the last changed memories are put to the model. */
const modelMemories = 2000;
const modelNeighbours = 4;
/** So many changes of one sentence's figures are a series of readings, not a contradiction. */
const seriesLength = 3;
const pageRows = 200;
const cachedStatements = 2000;

export type Neighbours = Pick<Search, 'neighbours' | 'closeSimilarity'>;

/** A memory as the scan saw it. A change of its text or project makes a new one. */
interface Seen {
  id: number;
  hash: number;
  project: string | null;
  /** The model's neighbours have been compared with it. */
  asked?: boolean;
  stale?: Found;
}

interface Candidate {
  id: number;
  closeness?: number;
}

interface Row extends Pick<Seen, 'id' | 'hash' | 'project'> {
  pinned: number;
  recalledAt: number | null;
  changedAt: number;
}

export interface Found {
  key: string;
  kind: FindingKind;
  /** With the hash of the text that the finding is about. */
  memories: Seen[];
  /** For a changed figure: the sentence around it. */
  frame?: number;
}

export interface Scanner {
  /** Newest first. After the first run, only changed memories are compared again. */
  run(signal: AbortSignal): Promise<Found[]>;
}

export function createScanner(db: Db, search: Neighbours): Scanner {
  const candidates = createCandidates(countMemories(db));
  const statements = new Map<Seen, Statement>();
  const findings = new Map<string, Found>();
  const seen = new Map<number, Seen>();

  /** Undefined if the memory has changed since it was seen; the next run takes that up. */
  const textOf = ({ id, hash }: Seen): string | undefined =>
    scalar<string>(db, 'SELECT content FROM memories WHERE id = ? AND content_hash = ?', id, hash);

  function statement(memory: Seen): Statement | undefined {
    let known = statements.get(memory);
    if (known) return known;
    const text = textOf(memory);
    if (text === undefined) return undefined;
    known = statementOf(text);
    if (statements.size >= cachedStatements) statements.clear();
    if (text.length < 1000) statements.set(memory, known);
    return known;
  }

  /** Salted with what erasing removes, so that a kept key cannot confirm a guess at the text. */
  function finding(kind: FindingKind, memories: Seen[]): Found {
    const digest = createHash('sha256').update(memories.length > 1 ? 'pair' : kind);
    for (const { id, hash } of memories) {
      const salt = scalar<string>(db, 'SELECT uid || created_at FROM memories WHERE id = ?', id);
      digest.update(`\n${salt} ${hash}`);
    }
    return { key: digest.digest().toString('hex', 0, 16), kind, memories };
  }

  function report(found: Found): void {
    if (!findings.has(found.key)) findings.set(found.key, found);
  }

  /** Reports one pair of each kind at most, so that ten copies make nine findings and not 45. */
  function* compareWith(memory: Seen, others: Candidate[]): Generator<void> {
    const own = statement(memory);
    const reported = new Set<FindingKind>();
    for (const { id, closeness } of others) {
      const other = seen.get(id);
      if (!own || !other) continue;
      const together = other.project === memory.project;
      // A project may overrule a general fact, but has no need to repeat it.
      if (!together && other.project !== null && memory.project !== null) continue;
      const theirs = statement(other);
      const verdict = theirs && compare(theirs, own, closeness);
      const kind = verdict === 'changed' ? 'contradiction' : verdict;
      if (kind && !reported.has(kind) && (together || kind === 'duplicate')) {
        reported.add(kind);
        const pair = id < memory.id ? [other, memory] : [memory, other];
        const frame = verdict === 'changed' ? frameOf(own, memory.project) : undefined;
        report({ ...finding(kind, pair), frame });
      }
      yield;
    }
  }

  function* examine(memory: Seen): Generator<void> {
    const own = statement(memory);
    if (!own) return void seen.delete(memory.id);
    for (const spans of secretsIn(own.text)) {
      if (spans.length) report(finding('secret', [memory]));
      yield;
    }
    const others = candidates.add(memory.id, own, memory.project).map((id) => ({ id }));
    yield* compareWith(memory, others);
  }

  /** In pages, since an open cursor would keep others from writing between slices. */
  function* rows(): Generator<Row> {
    const page = sql<Row>(
      db,
      `SELECT id, content_hash AS hash, project_key AS project, pinned, recalled_at AS recalledAt,
         changed_at AS changedAt
       FROM memories WHERE id > ? AND +trashed_at IS NULL ORDER BY id LIMIT ${pageRows}`,
    );
    for (let some = page.all(0); some.length; some = page.all(some.at(-1)?.id)) yield* some;
  }

  function isStale({ id, pinned, recalledAt, changedAt }: Row): boolean {
    const limit = Date.now() - staleAfterMs;
    if (pinned || Math.max(recalledAt ?? 0, changedAt) > limit) return false;
    if (recalledAt !== null) return true;
    // An import brings old dates but no recalls, so its memories count from their arrival.
    const arrival = `SELECT max(activity.at) FROM revisions JOIN activity ON activity.id = change_id
      WHERE memory_id = ?`;
    return (scalar(db, arrival, id) ?? 0) <= limit;
  }

  /** Brings `seen` up to date, and fills in the memories to examine and the stale ones. */
  function* survey(changed: Set<Seen>, stale: Found[]): Generator<void> {
    const present = new Set<number>();
    for (const row of rows()) {
      const { id, hash, project } = row;
      let memory = seen.get(id);
      if (memory?.hash !== hash || memory.project !== project) {
        seen.set(id, (memory = { id, hash, project }));
        changed.add(memory);
      }
      present.add(id);
      if (isStale(row)) stale.push((memory.stale ??= finding('stale', [memory])));
      yield;
    }
    for (const id of seen.keys()) if (!present.has(id)) seen.delete(id);

    for (const [key, { memories }] of findings) {
      const left = memories.filter((memory) => seen.get(memory.id) === memory);
      if (left.length < memories.length) {
        findings.delete(key);
        // Of three copies, the two that are left may never have been paired.
        for (const memory of left) changed.add(Object.assign(memory, { asked: false }));
      }
      yield;
    }
  }

  function* askModel(): Generator<void> {
    const threshold = search.closeSimilarity();
    if (threshold === null) return;
    for (const id of listIds(db, {}, { limit: modelMemories })) {
      const memory = seen.get(id);
      if (!memory || memory.asked) continue;
      const near = search.neighbours(id, modelNeighbours) ?? [];
      memory.asked = near.length > 0;
      const close = near
        .map(({ id, similarity }) => ({
          id,
          closeness: (similarity - threshold) / (1 - threshold),
        }))
        .filter(({ closeness }) => closeness >= 0);
      yield;
      if (close.length) yield* compareWith(memory, close);
    }
  }

  function withoutSeries(all: Found[]): Found[] {
    const counts = new Map<number | undefined, number>();
    for (const { frame } of all) counts.set(frame, (counts.get(frame) ?? 0) + 1);
    return all.filter(
      ({ frame }) => frame === undefined || (counts.get(frame) ?? 0) < seriesLength,
    );
  }

  function* steps(stale: Found[]): Generator<void> {
    const changed = new Set<Seen>();
    yield* survey(changed, stale);
    for (const memory of changed) yield* examine(memory);
    yield* askModel();
  }

  return {
    async run(signal) {
      const stale: Found[] = [];
      try {
        await inSlices(
          steps(stale),
          () => {},
          (slice) => {
            signal.throwIfAborted();
            slice();
          },
        );
      } finally {
        statements.clear();
        forgetWords();
      }
      return withoutSeries([...findings.values()].reverse()).concat(stale);
    },
  };
}
