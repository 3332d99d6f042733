/** Stands where nothing was measured. */
const blank = '–';

type Figure = number | null | undefined;

const shown =
  (format: (value: number) => string) =>
  (value: Figure): string =>
    value != null && Number.isFinite(value) ? format(value) : blank;

export const count = shown((value) => Math.round(value).toLocaleString('en-US'));
export const share = shown((value) => value.toFixed(3));
/** Three digits, or the whole number. */
export const figure = shown((value) => (value >= 99.95 ? count(value) : value.toPrecision(3)));
export const times = shown((value) => `${value.toFixed(value < 10 ? 2 : 1)}×`);

/** Empty if there are no rows. The first `labels` columns are words, and the rest figures. */
export function table(head: string[], rows: string[][], labels = 1): string {
  if (!rows.length) return '';
  const rule = head.map((_, at) => (at < labels ? '---' : '--:'));
  return [head, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export const distinct = <T>(values: T[]): T[] => [...new Set(values)];

/** Inked's rows first, then by name. */
export const byServer = (a: { id: string }, b: { id: string }): number =>
  Number(b.id.startsWith('inked')) - Number(a.id.startsWith('inked')) || a.id.localeCompare(b.id);
