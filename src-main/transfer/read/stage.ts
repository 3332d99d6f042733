import type { ImportReport } from '../../api/transfer.ts';
import { contentHash } from '../../db/queries.ts';
import { writeInPieces } from '../file-writer.ts';
import { stagingFile, type Staged } from '../incoming.ts';
import { addSkip, emptyReport } from '../report.ts';
import { checker } from './check.ts';
import type { DateOrder } from './dates.ts';
import { visitPath, visitText, type Document, type Walk } from './walk.ts';

export interface StageRequest {
  source: { path: string } | { text: string };
  name: string;
  column?: string;
  dateOrder?: DateOrder;
  scratch: string;
}

export interface Staging {
  count: number;
  /** Among the ids that the memories had in another Inked. */
  highestId: number;
  /** Holds the formats and the skips so far. */
  report: ImportReport;
}

/** Reads a source whole, and writes what it holds to the staging file. Never touches the store. */
export async function stage(
  request: StageRequest,
  onProgress: (count: number) => void = () => {},
): Promise<Staging> {
  const { source, name, column, dateOrder, scratch } = request;
  const report = emptyReport();
  const formats = new Set<string>();
  let count = 0;
  let highestId = 0;

  await writeInPieces(stagingFile(scratch), async (write) => {
    const keep = (staged: Staged): void => {
      write(`${JSON.stringify(staged)}\n`);
      if (++count % 2000 === 0) onProgress(count);
    };
    const take = (document: Document): void => {
      const file = document.name;
      const check = checker(document, dateOrder);
      for (const entry of document.entries()) {
        const { line } = entry;
        if ('erased' in entry) {
          keep({ file, line, erased: entry.erased });
          continue;
        }
        const memory = 'skip' in entry ? entry.skip : check(entry, line);
        if (typeof memory === 'string') addSkip(report, { file, line, reason: memory });
        else {
          highestId = Math.max(highestId, memory.origin?.id ?? 0);
          formats.add(entry.format ?? document.format);
          keep({ file, line, memory, hash: contentHash(memory.content) });
        }
      }
    };
    const skip: Walk['skip'] = (file, reason) => addSkip(report, { file, line: null, reason });
    const walk: Walk = { column, claudeProjects: new Map(), scratch, take, skip };
    if ('path' in source) await visitPath(walk, source.path, name);
    else visitText(walk, name, null, source.text.replace(/^\ufeff/, ''));
  });

  return { count, highestId, report: { ...report, formats: [...formats] } };
}
