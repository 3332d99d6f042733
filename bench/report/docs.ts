import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { speedRows } from '../parts/speed.ts';
import type { Run } from '../run.ts';
import { searchChart } from './chart.ts';

const page = resolve(import.meta.dirname, '../../docs/dev/benchmarks.md');
const chart = resolve(import.meta.dirname, '../../docs/dev/benchmarks.svg');

/** A table goes between the comments `<!-- NAME -->` and `<!-- end -->`. The prose stays. */
export async function updateDocs(run: Run, tables: [string, string][]): Promise<void> {
  let text = readFileSync(page, 'utf8');
  for (const [name, table] of tables) {
    const place = new RegExp(`(?<=<!-- ${name} -->).*?(?=<!-- end -->)`, 's');
    if (!place.test(text)) throw new Error(`${page} has no place for the table "${name}".`);
    text = text.replace(place, () => `\n\n${table}\n\n`);
  }
  writeFileSync(page, await format(text, { ...(await resolveConfig(page)), filepath: page }));
  const rows = speedRows.all(run);
  if (rows.length) writeFileSync(chart, searchChart(rows));
}
