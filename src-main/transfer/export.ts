import { randomUUID } from 'node:crypto';
import { existsSync, realpathSync, rmSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative } from 'node:path';
import { codeOf, InkedError } from '../api/errors.ts';
import type { ExportFormat } from '../api/transfer.ts';
import { heldFileError, renamePatiently, syncFolder } from '../platform/files.ts';
import type { Paths } from '../platform/paths.ts';
import { inSlices } from '../platform/slices.ts';
import { countMemories } from '../db/queries.ts';
import { exportCsv } from './exporters/csv.ts';
import type { Exporter } from './exporters/exporter.ts';
import { exportJson, isExportStart } from './exporters/json.ts';
import { exportMarkdown } from './exporters/markdown.ts';
import { exportText } from './exporters/text.ts';
import { writeInPieces } from './file-writer.ts';
import type { Job } from './job.ts';
import { takeSnapshot } from '../memories/snapshot.ts';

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

/** Gives the number of memories outside the trash. The file appears whole or not at all. */
export async function runExport(job: Job, format: ExportFormat, path: string): Promise<number> {
  let draft: string | undefined;
  try {
    const target = await safeTarget(job.env.paths, path);
    const snapshot = takeSnapshot(job.db);
    const total = countMemories(job.db);
    let count = 0;
    draft = join(dirname(target), `.inked-export-${randomUUID()}.tmp`);
    await writeInPieces(draft, (write) =>
      inSlices(
        exporters[format](snapshot, () => count++),
        write,
        (slice) => {
          job.signal.throwIfAborted();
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
