import { createReadStream, createWriteStream } from 'node:fs';
import { join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { InkedError } from '../../src-main/api/errors.ts';
import { limits } from '../../src-main/api/limits.ts';
import type { Call, Input } from '../../src-main/api/operations.ts';
import type { ImportReport } from '../../src-main/api/transfer.ts';
import { memoriesText, parse, print, UsageError, withHost, type Command } from './command.ts';
import { isStream, withProgress, withScratch } from './transfer.ts';

type Request = Omit<Input<'transfer.import'>, 'source'>;

/** Text from a file must not steer the terminal or pose as another line of the report. */
function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

function listing(title: string, lines: string[], total: number): string[] {
  const more = total > lines.length ? [`and ${total - lines.length} more`] : [];
  return total ? [title, ...[...lines, ...more].map((line) => `  ${oneLine(line)}`)] : [];
}

function describe(report: ImportReport, dryRun: boolean): string {
  const { added, updated, trashed, present, skipped } = report;
  const counts = [
    `${added} new`,
    ...(updated ? [`${updated} updated${trashed ? ` (${trashed} to the trash)` : ''}`] : []),
    `${present} already present`,
    `${skipped} skipped`,
  ];
  const skips = report.skips.map(
    ({ file, line, reason }) => `${file}${line === null ? '' : `, line ${line}`}: ${reason}`,
  );
  return [
    `${dryRun ? 'Would import' : 'Imported'}: ${counts.join(', ')}.`,
    ...(report.formats.length ? [`Read as: ${report.formats.join(', ')}.`] : []),
    ...(dryRun ? listing('New:', report.addedSamples, added) : []),
    ...(dryRun ? listing('Already present:', report.presentSamples, present) : []),
    ...listing('Skipped:', skips, skipped),
    ...(dryRun ? ['Nothing was changed.'] : []),
    ...(report.change === null ? [] : ['To take it back: inked import --undo']),
  ].join('\n');
}

function importFile(path: string, request: Request): Promise<ImportReport> {
  return withHost((call) =>
    withProgress(call, call('transfer.import', { ...request, source: { path } })),
  );
}

/** An endless stream must not fill the disk. */
async function* limited(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  let bytes = 0;
  for await (const chunk of chunks) {
    if ((bytes += chunk.length) > limits.importBytes) {
      throw new InkedError(
        'too-large',
        `The input is larger than the ${limits.importBytes / 2 ** 20} MiB that can be piped in; import it as a file, or split it.`,
      );
    }
    yield chunk;
  }
}

function importStream(path: string, request: Request): Promise<ImportReport> {
  return withScratch(async (folder) => {
    const copy = join(folder, 'input');
    const input = path === '-' || path === '/dev/stdin' ? process.stdin : createReadStream(path);
    await pipeline(input, limited, createWriteStream(copy, { mode: 0o600 }));
    return importFile(copy, { ...request, name: 'Standard input' });
  });
}

async function undoLastImport(call: Call): Promise<string> {
  const { entries } = await call('activity.list', { client: 'import', limit: 1000 });
  const last = entries.find(({ action, undone }) => action === 'import' && !undone);
  if (!last) throw new InkedError('not-found', 'The activity log holds no import to undo.');
  const { count, kept } = await withProgress(call, call('activity.undo', { change: last.id }));
  const rest = kept ? ` ${memoriesText(kept)} changed since then stayed.` : '';
  return `Undid the import of ${oneLine(last.detail ?? 'a file')}: ${memoriesText(count)} taken back.${rest}`;
}

export const importCommand: Command = {
  usage: 'import PATH [--dry-run] [--column NAME] [--date-order dmy|mdy] | import --undo',
  summary: 'Bring in memories from a file, a folder, a zip, or - for standard input',
  details: `  --dry-run             Show what is new, already present and skipped, and change nothing
  --column NAME         The column or key that holds the text, by name or number
  --date-order dmy|mdy  How to read dates such as 01/02/2026
  --undo                Take back the last import`,
  async run(args) {
    const { values, positionals } = parse(
      args,
      {
        'dry-run': { type: 'boolean' },
        column: { type: 'string' },
        'date-order': { type: 'string' },
        undo: { type: 'boolean' },
      },
      1,
    );
    const { 'dry-run': dryRun = false, 'date-order': dateOrder, column, undo } = values;
    const [path] = positionals;
    if (undo && args.length > 1) throw new UsageError('--undo takes no path and no other flag.');
    if (undo) return print(await withHost(undoLastImport));
    if (!path) throw new UsageError('Name the file or folder to import, or - for standard input.');
    if (dateOrder !== undefined && dateOrder !== 'dmy' && dateOrder !== 'mdy') {
      throw new UsageError('--date-order is dmy (day first) or mdy (month first).');
    }
    const request: Request = { dryRun, column, dateOrder };
    const report = await (isStream(path)
      ? importStream(path, request)
      : importFile(resolve(path), request));
    print(describe(report, dryRun));
    if (report.skipped && !(report.added + report.updated + report.present)) process.exitCode = 1;
  },
};
