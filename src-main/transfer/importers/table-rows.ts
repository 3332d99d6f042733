import { CsvError, parse, type Options } from 'csv-parse/sync';
import { lineCounter } from '../lines.ts';

/** `cells` is null for a line whose quotes do not close. */
export interface Row {
  line: number;
  cells: string[] | null;
}

/** No text holds this, so each line stays one cell. */
export const noDelimiter = '\0\0';

function dialect(delimiter: string): Options {
  return { delimiter, record_delimiter: ['\r\n', '\n', '\r'], relax_column_count: true };
}

/** Reads one line that strict CSV refuses, such as `a 5" disk` or `"a", "b"`. */
export function cellsOf(line: string, delimiter: string): string[] | null {
  for (const leniency of [{ trim: delimiter !== '\t' }, { relax_quotes: true }]) {
    try {
      return parse(line, { ...dialect(delimiter), ...leniency })[0] ?? [];
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
    }
  }
  return delimiter === '\t' ? line.split('\t') : null;
}

/** Every row with its line. After a torn line, reading starts afresh on the next. */
export function rowsOf(text: string, delimiter: string): Row[] {
  const bytes = Buffer.from(text);
  const lineAt = lineCounter(bytes);
  const rows: Row[] = [];
  for (let start = 0; start < bytes.length;) {
    const from = start;
    try {
      parse(bytes.subarray(from), {
        ...dialect(delimiter),
        on_record(cells, info) {
          rows.push({ line: lineAt(start), cells });
          start = from + info.bytes;
          return null;
        },
      });
      break;
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      const end = bytes.indexOf('\n', start) + 1 || bytes.length;
      const line = bytes.toString('utf8', start, end).replace(/\r?\n$/, '');
      rows.push({ line: lineAt(start), cells: cellsOf(line, delimiter) });
      start = end;
    }
  }
  return rows;
}
