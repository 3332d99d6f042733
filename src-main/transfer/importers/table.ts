import { csvColumns, unguard } from '../exporters/csv.ts';
import { findColumns, fieldOfName, plainName, textColumns, type Columns } from './columns.ts';
import { readDate } from '../read/dates.ts';
import type { Importer, Item, ReadOptions, TextFile } from './importer.ts';
import { subjectOfRecords } from './note-name.ts';
import { isName, readRow, whichColumn, withSubject } from './rows.ts';
import {
  filled,
  findHeader,
  guessLayout,
  isNamedTable,
  isPhrase,
  type Layout,
} from './table-layout.ts';
import { rowsOf, type Row } from './table-rows.ts';

/** More lines than these above a header may be data, and are reported one by one. */
const titleLines = 4;

/** A first row that may be a memory names no column, and is only a sample of it. */
function numbered(cells: string[]): string[] {
  return cells.map((cell, at) => `${at + 1} (${cell.replace(/[()]/g, '').slice(0, 30)})`);
}

function textColumn(
  file: TextFile,
  layout: Layout & { sentences?: number },
  rows: Row[],
  { column }: ReadOptions,
): number {
  const { header, line, sentences } = layout;
  if (header.length === 1) return 0;
  const [named] = column === undefined ? [] : textColumns(header, column);
  const chosen = named ?? Number(plainName(column ?? '')) - 1;
  if (chosen in header) return chosen;
  const usual = line ? textColumns(header) : [];
  // In a folder, the chosen column is meant for the files that have it.
  const [found, other] =
    column !== undefined && !file.place.isOneOfMany ? [] : usual.length ? usual : [sentences];
  if (found !== undefined && other === undefined) return found;
  // A first row of single words is a header only if the rows below it are wordier.
  const isLikeTheRest = header.some(isPhrase) || !rows.some(({ cells }) => cells?.some(isPhrase));
  if (!line && isLikeTheRest) throw whichColumn(numbered(header));
  const unknown = header.filter(
    (name) => name.trim() && !fieldOfName(name) && !/^(id|uid|author)$/i.test(name),
  );
  throw whichColumn(
    usual.length ? usual.map((at) => header[at] ?? '') : unknown.length ? unknown : header,
    header,
  );
}

/** Without a header, a column of dates dates the rows. */
function unnamedColumns(rows: Row[], { header }: Layout, content: number): Columns {
  const cells = rows.flatMap((row) => (row.cells && filled(row.cells).length ? [row.cells] : []));
  const columns = findColumns(
    header.map(() => ''),
    content,
  );
  const isDates = (at: number): boolean =>
    cells.every((row) => /\d\D/.test(row[at] ?? '') && readDate(row[at]));
  const created = columns.unused.find(isDates);
  const others = columns.unused.filter((at) => at !== created);
  return { ...columns, header: numbered(header), created, unused: others, keys: others };
}

/** A first column of names says what each row is about, whatever it is called. */
function withFirstAsTitle(columns: Columns, rows: Row[]): Columns {
  const firsts = rows.flatMap(({ cells }) => (cells?.[0]?.trim() ? [cells[0]] : []));
  const { keys, unused, titles } = columns;
  if (!keys.includes(0) || !unused.includes(0) || firsts.filter(isName).length * 2 <= firsts.length)
    return columns;
  return {
    ...columns,
    titles: [0, ...titles],
    keys: keys.filter(Boolean),
    unused: unused.filter(Boolean),
  };
}

export const table: Importer = {
  name: 'CSV or TSV',
  format: 'csv',
  recognises: (file, options) =>
    isNamedTable(file) || findHeader(file, { ...options, header: undefined }) !== undefined,
  *read(file, options) {
    const layout = findHeader(file, options) ?? guessLayout(file, options.header);
    const rows = rowsOf(file.text, layout.delimiter);
    const content = textColumn(file, layout, rows, options);
    const known = layout.line
      ? findColumns(layout.header, content)
      : unnamedColumns(rows, layout, content);
    const below = rows.filter(({ line }) => line > layout.line);
    const columns = options.column === undefined ? withFirstAsTitle(known, below) : known;
    const spelled = (cells: string[]): string =>
      cells.map((cell) => cell.trim().toLowerCase()).join();
    const header = layout.line ? spelled(layout.header) : null;
    const width = layout.header.length;
    const isOwn = `${header},`.startsWith(`${csvColumns.join()},`);
    const tidy = isOwn ? unguard : (cell: string): string => cell.trim();
    // An import is its own author.
    if (isOwn) columns.unused = columns.unused.filter((at) => layout.header[at] !== 'author');
    yield {
      line: null,
      columns: layout.line ? layout.header : numbered(layout.header).slice(width > 1 ? 0 : 1),
    };

    const subject = isOwn ? [] : subjectOfRecords(file);
    let titles = 0;
    function itemOf({ line, cells }: Row): Item {
      if (!cells) return { skip: 'A quote in it is never closed.' };
      const count = filled(cells).length;
      if (line < layout.line) {
        return ++titles <= titleLines && (count <= 2 || count < width)
          ? { remark: 'titles', name: filled(cells).join(', ') }
          : { skip: `It stands above the header, which is on line ${layout.line}.` };
      }
      if (!filled(cells.slice(width)).length)
        return withSubject(subject, readRow(cells.map(tidy), columns));
      const delimiter = JSON.stringify(layout.delimiter);
      return { skip: `It has more cells than the header; quote text that holds ${delimiter}.` };
    }
    for (const row of rows) {
      const { line, cells } = row;
      if (cells && (!filled(cells).length || spelled(cells) === header)) continue;
      if (line === layout.line || (line === 1 && /^sep=/i.test(cells?.[0] ?? ''))) continue;
      yield { line, ...itemOf(row) };
    }
  },
};
