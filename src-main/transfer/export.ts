import { InkedError } from '../api/errors.ts';
import type { ExportFormat } from '../api/transfer.ts';
import { writeExportFile } from '../platform/export-file.ts';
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

/** Gives the number of memories outside the trash. */
export async function runExport(job: Job, input: Input<'transfer.export'>): Promise<number> {
  const { format, path } = input;
  const project = input.project?.trim();
  return writeExportFile(job.env.paths, path, isExportStart, async (draft) => {
    const whole = takeSnapshot(job.db);
    const snapshot = project === undefined ? whole : ofProject(job.db, whole, project);
    const total = countMemories(job.db, { project });
    let count = 0;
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
    return count;
  });
}
