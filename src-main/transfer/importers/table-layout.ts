import { linesOf } from '../lines.ts';
import { isKnownColumn, textColumns } from './columns.ts';
import type { ReadOptions, TextFile } from './importer.ts';
import { listMarker } from './lists.ts';
import { cellsOf, noDelimiter } from './table-rows.ts';

const delimiters = [',', ';', '\t', '|'];
/** How far down a title and notes may push the header. */
const headerLines = 20;

export interface Layout {
  delimiter: string;
  /** The header's line, or 0 if there is none. */
  line: number;
  /** Without a header, the first row. */
  header: string[];
}

export function isNamedTable(file: TextFile): boolean {
  return /\.(csv|tsv|tab)$/i.test(file.name);
}

export function filled(cells: string[]): string[] {
  return cells.filter((cell) => cell.trim());
}

export function isPhrase(cell = ''): boolean {
  return (
    /\p{L}\S*\s+\S|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Thai}]{4}/u.test(cell) &&
    !/^\W*\p{L}+\.? \d+,? \d+|^\d+ \p{L}+\.? \d+/u.test(cell)
  );
}

/** Each of the first lines, split in each possible way. */
function splits(text: string): Layout[] {
  const layouts: Layout[] = [];
  let line = 0;
  for (const raw of linesOf(text)) {
    if (++line > headerLines) break;
    if (raw.length > 5000 || /^"?sep=/i.test(raw)) continue;
    for (const delimiter of delimiters) {
      const header = cellsOf(raw, delimiter) ?? [];
      if (filled(header).length) layouts.push({ delimiter, line, header });
    }
  }
  return layouts;
}

function rowsBelow(layouts: Layout[], { delimiter, line }: Layout): string[][] {
  return layouts.flatMap((row) =>
    row.delimiter === delimiter && row.line > line ? [row.header] : [],
  );
}

/** The column of sentences, if the first of these rows is no header and the column has no rival. */
function sentenceColumn(rows: string[][]): number | undefined {
  const [first = [], ...below] = rows;
  const length = (at: number): number => rows.reduce((sum, row) => sum + (row[at]?.length ?? 0), 0);
  const [best, rival] = [...first.keys()]
    .filter((at) => rows.filter((row) => isPhrase(row[at])).length * 2 > rows.length)
    .sort((a, b) => length(b) - length(a));
  // No header holds a date, or a value that comes again below it.
  const isData = first.some(
    (cell, at) =>
      /^\d+[-/.]\d+[-/.]\d+/.test(cell) ||
      (!!cell.trim() &&
        !isKnownColumn(cell) &&
        below.some((row) => row[at] === cell && row.join() !== first.join())),
  );
  if (best === undefined || !(isData || isPhrase(first[best])) || isKnownColumn(first[best] ?? ''))
    return undefined;
  return rival === undefined || length(best) > 2 * length(rival) ? best : undefined;
}

function isMarkdown({ name, text }: TextFile, { delimiter, header }: Layout): boolean {
  const above = text.slice(0, text.indexOf(header[0] ?? ''));
  return (
    /\.md$/i.test(name) ||
    /^(```|---)/m.test(above) ||
    (delimiter === '|' && /^[ |:]*---/m.test(text))
  );
}

/** The line that names the most known columns. Prose needs more proof to count as a table. */
export function findHeader(file: TextFile, options: ReadOptions): Layout | undefined {
  const { column: chosen, header: hasHeader, as } = options;
  if (hasHeader === false) return undefined;
  const layouts = splits(file.text);
  const isChosen = ({ header }: Layout): boolean =>
    chosen !== undefined && textColumns(header, chosen).length > 0;
  const known = (layout: Layout): number =>
    layout.header.filter((name) => name.length < 40 && isKnownColumn(name)).length +
    Number(isChosen(layout)) * 2;
  const agreesWithNext = (layout: Layout): boolean =>
    layout.header.length > 1 && layout.header.length === rowsBelow(layouts, layout)[0]?.length;
  const hasContent = ({ header }: Layout): boolean =>
    header.some((name) => /^content$/i.test(name));
  // A title such as "Notes" names a column too, but loses to the header below it.
  const score = (layout: Layout): number =>
    known(layout) * 4 + Number(hasContent(layout)) * 2 + Number(agreesWithNext(layout));
  const [best] = layouts.filter(known).sort((a, b) => score(b) - score(a));
  if (!best) return undefined;
  const { header, line } = best;
  if (header.length === 1) {
    const isHeader = line === 1 || textColumns(header, chosen).length > 0;
    const isTable =
      (isHeader && (isNamedTable(file) || as === 'csv')) || (line === 1 && hasContent(best));
    return isTable ? { ...best, delimiter: noDelimiter } : undefined;
  }
  // In "Hates olives,note", a cell only happens to be a column's name.
  const below = rowsBelow(layouts, best);
  const isData =
    known(best) === 1 &&
    !hasContent(best) &&
    (sentenceColumn([header, ...below]) ?? Infinity) < header.findIndex(isKnownColumn);
  if (isNamedTable(file) || as === 'csv') return isData && !hasHeader ? undefined : best;
  // Neither is "Can be reached by phone, text, or email" a header.
  const phrases = header.filter((name) => isPhrase(name) && !isKnownColumn(name)).length;
  const isProse =
    (listMarker.test(header[0] ?? '') && !!header[0]?.trim().includes(' ')) ||
    (!isChosen(best) && (phrases >= known(best) || !textColumns(header).length)) ||
    (known(best) === 1 &&
      (!agreesWithNext(best) ||
        line > 1 ||
        below.some((row) => row.length < header.length) ||
        file.text.startsWith(`${header[0]}, `)));
  return isProse || isMarkdown(file, best) ? undefined : best;
}

/** Without known names, the delimiter is the one that splits most lines alike. */
export function guessLayout(file: TextFile, hasHeader?: boolean): Layout & { sentences?: number } {
  const layouts = splits(file.text);
  const lineCount = new Set(layouts.map(({ line }) => line)).size;
  const alike = ({ delimiter, header }: Layout): number =>
    layouts.filter((row) => row.delimiter === delimiter && row.header.length === header.length)
      .length;
  const [best] = layouts
    .filter((layout) => layout.header.length > 1 && alike(layout) * 2 > lineCount)
    .sort((a, b) => alike(b) - alike(a));
  if (!best)
    return { delimiter: noDelimiter, header: [''], line: hasHeader ? (layouts[0]?.line ?? 0) : 0 };
  const below = rowsBelow(layouts, best);
  return {
    ...best,
    line: hasHeader ? best.line : 0,
    sentences: sentenceColumn(hasHeader ? below : [best.header, ...below]),
  };
}
