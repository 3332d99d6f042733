import { csvColumns, unguard } from '../exporters/csv.ts';
import { linesOf } from '../lines.ts';
import {
  findColumns,
  isKnownColumn,
  readRow,
  textColumns,
  whichColumn,
  type Columns,
} from './columns.ts';
import type { Importer, TextFile } from './importer.ts';
import { cellsOf, noDelimiter, rowsOf } from './table-rows.ts';

const delimiters = [',', ';', '\t', '|'];
/** How far down a title and notes may push the header. */
const headerLines = 20;
/** More lines than these above a header may be data, and are reported. */
const titleLines = 4;

interface Layout {
  delimiter: string;
  /** The header's line, or 0 if there is none. */
  line: number;
  header: string[];
}

function isNamedTable(file: TextFile): boolean {
  return /\.(csv|tsv|tab)$/i.test(file.name);
}

function filled(cells: string[]): string[] {
  return cells.filter((cell) => cell.trim());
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

/** The line that names the most known columns. Prose needs more of them to count as a table. */
function findHeader(file: TextFile, chosen?: string): Layout | undefined {
  const layouts = splits(file.text);
  const known = ({ header }: Layout): number =>
    header.filter((name) => name.length < 40 && isKnownColumn(name)).length +
    (chosen === undefined ? 0 : textColumns(header, chosen).length * 2);
  const agreesWithNext = ({ delimiter, line, header }: Layout): boolean =>
    header.length > 1 &&
    header.length ===
      layouts.find((row) => row.delimiter === delimiter && row.line > line)?.header.length;
  const hasContent = ({ header }: Layout): boolean =>
    header.some((name) => /^content$/i.test(name));
  // A title such as "Notes" names a column too, but loses to the header below it.
  const score = (layout: Layout): number =>
    known(layout) * 4 + Number(hasContent(layout)) * 2 + Number(agreesWithNext(layout));
  const [best] = layouts.filter(known).sort((a, b) => score(b) - score(a));
  if (!best) return undefined;
  const isPlausible =
    isNamedTable(file) ||
    (best.header.length === 1
      ? best.line === 1 && hasContent(best)
      : !isMarkdown(file, best) && (known(best) > 1 || (agreesWithNext(best) && hasText(best))));
  if (!isPlausible) return undefined;
  return best.header.length > 1 ? best : { ...best, delimiter: noDelimiter };
}

function hasText({ header }: Layout): boolean {
  return textColumns(header).length > 0;
}

function isMarkdown({ name, text }: TextFile, { delimiter, header }: Layout): boolean {
  const above = text.slice(0, text.indexOf(header[0] ?? ''));
  return (
    /\.md$/i.test(name) ||
    /^(```|---)/m.test(above) ||
    (delimiter === '|' && /^[ |:]*---/m.test(text))
  );
}

/** Without known names, the delimiter is the one that splits most lines alike. */
function guessLayout(file: TextFile): Layout {
  const layouts = splits(file.text);
  const lineCount = new Set(layouts.map(({ line }) => line)).size;
  const alike = ({ delimiter, header }: Layout): number =>
    layouts.filter((row) => row.delimiter === delimiter && row.header.length === header.length)
      .length;
  const [best] = layouts
    .filter((layout) => layout.header.length > 1 && alike(layout) * 2 > lineCount)
    .sort((a, b) => alike(b) - alike(a));
  return { delimiter: noDelimiter, header: [''], ...best, line: 0 };
}

function chooseColumns({ header, line }: Layout, chosen?: string): Columns<number> {
  const position = Number(chosen) - 1;
  const unknown = header.flatMap((name, at) => (name.trim() && !isKnownColumn(name) ? [at] : []));
  let candidates = line ? textColumns(header, chosen) : [];
  if (!candidates.length && position in header) candidates = [position];
  if (header.length === 1) candidates = [0];
  const [content] = candidates;
  if (content !== undefined && candidates.length === 1) {
    return line ? findColumns(header, content) : { content };
  }
  const open = candidates.length ? candidates : unknown.length ? unknown : [...header.keys()];
  throw whichColumn(open.map((at) => header[at] ?? ''));
}

export const table: Importer = {
  name: 'CSV or TSV',
  recognises: (file, { column }) => isNamedTable(file) || findHeader(file, column) !== undefined,
  *read(file, { column }) {
    const layout = findHeader(file, column) ?? guessLayout(file);
    const columns = chooseColumns(layout, column);
    const spelled = (cells: string[]): string =>
      cells.map((cell) => cell.trim().toLowerCase()).join();
    const header = layout.line ? spelled(layout.header) : null;
    const width = layout.header.length;
    const tidy = header === csvColumns.join() ? unguard : (cell: string): string => cell.trim();
    let titles = 0;
    for (const { line, cells } of rowsOf(file.text, layout.delimiter)) {
      const count = cells ? filled(cells).length : 1;
      if (!count || (cells && spelled(cells) === header)) continue;
      if (line < layout.line) {
        const isTitle = ++titles <= titleLines && (count <= 2 || count < width);
        if (!isTitle)
          yield { line, skip: `It stands above the header, which is on line ${layout.line}.` };
      } else if (!cells) yield { line, skip: 'A quote in it is never closed.' };
      else if (filled(cells.slice(width)).length) {
        const delimiter = JSON.stringify(layout.delimiter);
        yield {
          line,
          skip: `It has more cells than the header; quote text that holds ${delimiter}.`,
        };
      } else yield { line, ...readRow(cells.map(tidy), columns) };
    }
  },
};
