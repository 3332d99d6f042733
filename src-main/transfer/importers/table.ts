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
    header.filter((name) => name.length < 40 && (isKnownColumn(name) || /^\s*id\s*$/i.test(name)))
      .length + (chosen === undefined ? 0 : textColumns(header, chosen).length * 2);
  const [best] = layouts.toSorted((a, b) => known(b) - known(a));
  if (!best || !known(best)) return undefined;
  if (isNamedTable(file)) {
    return best.header.length > 1 ? best : { ...best, delimiter: noDelimiter };
  }
  const next = layouts.find((row) => row.delimiter === best.delimiter && row.line > best.line);
  const isTable =
    best.header.length > 1 &&
    best.header[0]?.trim() !== '' &&
    !/^(#{1,6} |```|---)/m.test(file.text.slice(0, file.text.indexOf(best.header[0] ?? '')));
  const agrees = next?.header.length === best.header.length;
  const isSure = known(best) > 1 || (agrees && textColumns(best.header).length > 0);
  return isTable && isSure ? best : undefined;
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
    const header = layout.header.map((name) => name.trim().toLowerCase()).join();
    const isOwn = header === csvColumns.join();
    for (const { line, cells } of rowsOf(file.text, layout.delimiter)) {
      if (line <= layout.line || (cells && !filled(cells).length)) continue;
      if (!cells) yield { line, skip: 'A quote in it is never closed.' };
      else if (filled(cells.slice(layout.header.length)).length) {
        const skip = `It has ${cells.length} cells for ${layout.header.length} columns; put quotes around text that holds ${JSON.stringify(layout.delimiter)}.`;
        yield { line, skip };
      } else if (isOwn) yield { line, ...readRow(cells.map(unguard), columns) };
      else if (cells.map((cell) => cell.trim().toLowerCase()).join() !== header) {
        yield {
          line,
          ...readRow(
            cells.map((cell) => cell.trim()),
            columns,
          ),
        };
      }
    }
  },
};
