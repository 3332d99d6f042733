import type { SpeedRow } from '../parts/speed.ts';
import { byServer, count, figure } from './table.ts';

const width = 720;
const plot = { left: 220, right: 650, top: 48 };
const rowHeight = 22;
const ours = '#4f46e5';
const theirs = '#8b909a';

const label = (x: number, y: number, text: string, more = ''): string =>
  `<text x="${x.toFixed(1)}" y="${y}"${more && ` ${more}`}>${text}</text>`;

/** The median search of each server, in one group of bars for each size, each to its own scale. */
export function searchChart(rows: SpeedRow[]): string {
  const title = 'Median time of a search over MCP, in milliseconds (shorter is faster)';
  const sorted = rows.toSorted((a, b) => a.size - b.size || byServer(a, b));
  const groups = [...Map.groupBy(sorted, ({ size }) => size)].filter(([, all]) => all.length > 1);
  const shapes = [label(16, 28, title, 'font-size="15" font-weight="600"')];
  let y = plot.top;
  for (const [size, group] of groups) {
    shapes.push(label(16, y + 15, `${count(size)} memories`, 'font-weight="600"'));
    const slowest = Math.max(...group.map(({ search }) => search.median));
    for (const { id, server, search } of group) {
      y += rowHeight;
      const length = (search.median / slowest) * (plot.right - plot.left);
      const fill = id.startsWith('inked') ? ours : theirs;
      shapes.push(
        label(plot.left - 10, y + 14, server, 'text-anchor="end"'),
        `<rect x="${plot.left}" y="${y + 2}" width="${length.toFixed(1)}" height="16" fill="${fill}"/>`,
        label(plot.left + length + 6, y + 14, figure(search.median)),
      );
    }
    y += rowHeight + 12;
  }
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${y}" width="${width}" role="img" font-family="system-ui, sans-serif" font-size="13" fill="#1f2328">
<title>${title}</title>
<rect width="100%" height="100%" rx="8" fill="#fff"/>
${shapes.join('\n')}
</svg>
`;
}
