import { randomUUID } from 'node:crypto';
import { existsSync, realpathSync, rmSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative } from 'node:path';
import { codeOf, InkedError } from '../api/errors.ts';
import type { ExportFormat } from '../api/transfer.ts';
import { heldFileError, renamePatiently, syncFolder } from '../platform/files.ts';
import type { Paths } from '../platform/paths.ts';
import { inSlices } from '../platform/slices.ts';
import type { Input } from '../api/operations.ts';
import { nameKey } from '../db/fields.ts';
import type { Db } from '../db/handle.ts';
import { labelsInUse } from '../db/labels-in-use.ts';
import { countMemories } from '../db/queries.ts';
import { exportCsv } from './exporters/csv.ts';
import type { Exporter } from './exporters/exporter.ts';
import { exportJson, isExportStart } from './exporters/json.ts';
import { exportMarkdown } from './exporters/markdown.ts';
import { exportText } from './exporters/text.ts';
import { writeInPieces } from './file-writer.ts';
import type { Job } from './job.ts';
import { takeSnapshot, type Snapshot } from '../memories/snapshot.ts';

const exporters: Record<ExportFormat, Exporter> = {
  json: exportJson,
  markdown: exportMarkdown,
  csv: exportCsv,
  text: exportText,
};

/** Node would make a file of a device's name, which few programs can open or delete. */
const reservedOnWindows = /^(nul|con|prn|aux|com\d|lpt\d)(\.|$)|[:*?"<>|]/i;

async function isEarlierExport(path: string): Promise<boolean> {
  if (/\.(md|csv|txt)$/i.test(path)) return true;
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(100)).finally(() => file.close());
  return isExportStart(buffer.toString());
}

/** The file that `path` really names, unless writing it would harm something of Inked's own. */
async function safeTarget(paths: Paths, path: string): Promise<string> {
  if (!isAbsolute(path))
    throw new InkedError('invalid', 'Give the full path of the file to write.');
  if (process.platform === 'win32' && reservedOnWindows.test(basename(path))) {
    throw new InkedError(
      'invalid',
      `Windows does not allow a file named ${basename(path)}; choose another name.`,
    );
  }
  const exists = existsSync(path);
  if (exists && !statSync(path).isFile()) {
    throw new InkedError('invalid', `${path} is not a file; give the name of a file to write.`);
  }
  const { native: real } = realpathSync;
  const target = exists ? real(path) : join(real(dirname(path)), basename(path));
  const inHome = relative(real(paths.home), target);
  const isOutside = /^\.\.[\\/]/.test(inHome) || isAbsolute(inHome);
  const isStore = /\.db(-wal|-shm|-journal)?$/i.test(inHome);
  if (isOutside || (!isStore && (!exists || (await isEarlierExport(target))))) return target;
  throw new InkedError('forbidden', `${path} is one of Inked's own files; export to another name.`);
}

function inWords(error: unknown, path: string): unknown {
  const code = codeOf(error);
  if (code === 'ENOENT' || code === 'ENOTDIR') {
    return new InkedError('not-found', `There is no folder ${dirname(path)}; create it first.`);
  }
  if (!/^E[A-Z]+$/.test(code)) return error;
  const held = heldFileError(error, path);
  if (held) return held;
  const cause = /^(ENOSPC|EDQUOT|EFBIG)$/.test(code) ? 'the disk is full' : code;
  return new InkedError(
    'disk',
    `${path} could not be written (${cause}); export to another place.`,
  );
}

/** A project's memories and its trash. What was erased has no project, and stays out. */
function ofProject(db: Db, snapshot: Snapshot, project: string): Snapshot {
  if (
    !project.trim() ||
    !(countMemories(db, { project }) + countMemories(db, { project, trashed: true }))
  ) {
    throw new InkedError(
      'not-found',
      `There is no project ${JSON.stringify(project)}; "inked projects" lists them.`,
    );
  }
  return {
    ...snapshot,
    get(id) {
      const memory = snapshot.get(id);
      return memory && nameKey(memory.project ?? '') === nameKey(project) ? memory : null;
    },
    tombstones: () => [],
  };
}

/** Gives the number of memories outside the trash. The file appears whole or not at all. */
export async function runExport(job: Job, input: Input<'transfer.export'>): Promise<number> {
  const { format, path } = input;
  const project = input.project?.trim();
  let draft: string | undefined;
  try {
    const target = await safeTarget(job.env.paths, path);
    const whole = takeSnapshot(job.db);
    const snapshot = project === undefined ? whole : ofProject(job.db, whole, project);
    const total = countMemories(job.db, { project });
    let count = 0;
    draft = join(dirname(target), `.inked-export-${randomUUID()}.tmp`);
    await writeInPieces(draft, (write) =>
      inSlices(
        exporters[format](snapshot, () => count++, labelsInUse(job.db)),
        write,
        (slice) => {
          job.cancelled.throwIfAborted();
          slice();
          job.progress('exporting', count, total);
        },
      ),
    );
    renamePatiently(draft, target);
    syncFolder(dirname(target));
    return count;
  } catch (error) {
    if (draft && existsSync(draft)) rmSync(draft);
    throw inWords(error, path);
  }
}
