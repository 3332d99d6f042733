import { existsSync, statfsSync, statSync } from 'node:fs';
import { basename, isAbsolute, join } from 'node:path';
import { InkedError } from '../api/errors.ts';
import type { Input } from '../api/operations.ts';
import type { ImportReport } from '../api/transfer.ts';
import { discard } from '../platform/discard.ts';
import { syncFolder } from '../platform/files.ts';
import { inSlices } from '../platform/slices.ts';
import { beginChange, endChange } from '../memories/changes.ts';
import { reserveIds } from '../db/records.ts';
import { transact, transactUnsynced } from '../db/handle.ts';
import { nameKey } from '../db/fields.ts';
import { contentHash, lastId } from '../db/queries.ts';
import { stagingFile, type Staged } from './incoming.ts';
import type { Job } from './job.ts';
import { linesOfFile } from './lines.ts';
import { decide, type Decision } from './merge.ts';
import { getPending, setPending, type Pending } from '../memories/pending-import.ts';
import { stageInWorker } from './read/in-worker.ts';
import type { Staging } from './read/stage.ts';
import { addSample, addSkip, emptyReport } from './report.ts';
import { makeScratch, scratchRoot } from '../platform/transfer-folder.ts';

/** With its history and its indexes, a memory takes about this many times its staged size. */
const growth = 3;

/** Closes the file however the visit ends. */
async function eachStaged(
  job: Job,
  from: { scratch: string; offset?: number; until?: () => boolean },
  visit: (staged: Staged, end: number) => void,
  around: (slice: () => void) => void = (slice) => slice(),
): Promise<void> {
  const lines = linesOfFile(stagingFile(from.scratch), from.offset);
  try {
    await inSlices(
      lines,
      ({ text, end }) => visit(JSON.parse(text) as Staged, end),
      (slice) => {
        job.signal.throwIfAborted();
        if (from.until?.()) lines.return(null);
        around(slice);
      },
    );
  } finally {
    lines.return(null);
  }
}

function tally(report: ImportReport, staged: Staged, outcome: Decision['outcome']): void {
  if (outcome === 'none') return;
  if (outcome === 'erased here') {
    const reason = 'It was erased on this computer.';
    return addSkip(report, { file: staged.file, line: staged.line, reason });
  }
  report[outcome]++;
  if (outcome === 'trashed') report.updated++;
  else if (outcome !== 'updated' && 'memory' in staged) {
    addSample(report[`${outcome}Samples`], staged.memory.content);
  }
}

/** Counts what an import would do. If `untilChange`, gives null as soon as it would write. */
async function preview(
  job: Job,
  scratch: string,
  staging: Staging,
  untilChange: boolean,
): Promise<ImportReport | null> {
  const report = structuredClone(staging.report);
  const lastIdBefore = lastId(job.db);
  const seen = new Set<number>();
  let done = 0;
  let stops = false;
  await eachStaged(job, { scratch, until: () => stops }, (staged) => {
    const decision = decide(job.db, staged, lastIdBefore);
    stops ||= untilChange && !!decision.write;
    // An import finds a repeated line in the store. A preview has to remember it.
    if (decision.outcome === 'added' && 'memory' in staged) {
      const { origin, project } = staged.memory;
      const key = contentHash(origin?.uid ?? `${staged.hash} ${nameKey(project ?? '')}`);
      if (seen.has(key)) decision.outcome = 'present';
      seen.add(key);
    }
    tally(report, staged, decision.outcome);
    job.progress('checking', ++done, staging.count);
  });
  return stops ? null : report;
}

/** Writes the rest of a promised import, and removes its staged text. */
export async function finishImport(
  job: Job,
  pending: Pending,
  report: ImportReport = emptyReport(),
): Promise<ImportReport> {
  const { db, env } = job;
  const scratch = join(scratchRoot(env.paths), pending.scratch);
  let { offset, done } = pending;
  // A store restored from a backup can name an import whose file is long gone.
  if (existsSync(stagingFile(scratch))) {
    await eachStaged(
      job,
      { scratch, offset },
      (staged, end) => {
        const { outcome, write } = decide(db, staged, pending.lastIdBefore);
        write?.(pending.change);
        tally(report, staged, outcome);
        offset = end;
        done++;
      },
      (slice) => {
        transactUnsynced(db, () => {
          slice();
          setPending(db, { ...pending, offset, done });
        });
        job.progress('saving', done, pending.count);
      },
    );
  }
  const change = transact(db, () => {
    setPending(db, null);
    return endChange(db, pending.change);
  });
  await discard(env.paths, scratch);
  return { ...report, change };
}

function requireRoom(scratch: string): void {
  const { bavail, bsize } = statfsSync(scratch);
  const needed = statSync(stagingFile(scratch)).size * growth;
  if (needed <= bavail * bsize) return;
  throw new InkedError(
    'disk',
    `This import needs about ${Math.ceil(needed / 2 ** 20)} MiB of free disk space, so nothing was imported; free some and try again.`,
  );
}

/**
 * Reads the whole source into a staging file first. One transaction then promises the import, and
 * from there it is always finished: now, or when the next host starts. Nothing is ever rolled
 * back, so a write that a client made meanwhile cannot be lost.
 */
export async function runImport(
  job: Job,
  input: Input<'transfer.import'>,
  backUp: () => Promise<unknown>,
): Promise<ImportReport> {
  const { db, env } = job;
  const { source, dryRun, column, dateOrder } = input;
  if ('path' in source && !isAbsolute(source.path)) {
    throw new InkedError('invalid', 'Give the full path of the file or folder to import.');
  }
  const name = input.name ?? ('path' in source ? basename(source.path) : 'Pasted text');
  const scratch = makeScratch(env.paths, 'host');
  try {
    job.progress('reading', 0, null);
    const staging = await stageInWorker(job, { source, name, column, dateOrder, scratch });
    const unchanged = await preview(job, scratch, staging, !dryRun);
    if (unchanged) return unchanged;
    await backUp();
    job.signal.throwIfAborted();
    requireRoom(scratch);
    for (const folder of [scratch, scratchRoot(env.paths), env.paths.home]) syncFolder(folder);
    const pending = transact(db, () => {
      const change = beginChange(db, 'import', 'import', name);
      const start = { lastIdBefore: lastId(db), count: staging.count, done: 0, offset: 0 };
      const promised = { scratch: basename(scratch), change, ...start };
      // An empty store keeps the ids that conversations already know, so no client may take one.
      if (start.lastIdBefore === 0) reserveIds(db, staging.highestId);
      setPending(db, promised);
      return promised;
    });
    return await finishImport(job, pending, staging.report);
  } finally {
    if (getPending(db)?.scratch !== basename(scratch)) await discard(env.paths, scratch);
  }
}
