/** Draws everything in assets/ from one shape. Run with `node scripts/icons.ts`. */
import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import sharp from 'sharp';

/** A drop of ink, slit and pierced like a pen's nib, on a 24-unit grid. */
function mark(slit: number, hole: number): string {
  const [left, right] = [12 - slit / 2, 12 + slit / 2];
  const tip = 1.2 + slit * 0.6;
  const neck = (14.6 - Math.sqrt(hole ** 2 - (slit / 2) ** 2)).toFixed(2);
  return [
    `M${left} ${tip}C9 5.4 4.2 9.7 4.2 14.8a7.8 7.8 0 0 0 15.6 0`,
    `C19.8 9.7 15 5.4 ${right} ${tip}V${neck}a${hole} ${hole} 0 1 1 -${slit} 0Z`,
  ].join('');
}

const svg = (size: number, body: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} ${size}">${body}</svg>\n`;

const icon = svg(
  1024,
  `<linearGradient id="ink" x2="0" y2="1"><stop stop-color="#5566f2"/><stop offset="1" stop-color="#2429a0"/></linearGradient>` +
    `<rect x="80" y="80" width="864" height="864" rx="200" fill="url(#ink)"/>` +
    `<path transform="translate(188 180) scale(27)" fill="#fffdf7" d="${mark(0.8, 2)}"/>`,
);

// A panel may be light or dark, so the tray icon brings its own ground. Its slit is wider, to survive 16 pixels.
const tray = svg(
  24,
  `<rect width="24" height="24" rx="5.5" fill="#4a59e6"/>` +
    `<path transform="translate(2.4 2.2) scale(.8)" fill="#fff" d="${mark(1.6, 2.6)}"/>`,
);
const template = svg(24, `<path d="${mark(1.5, 2.5)}"/>`);

const asset = (name: string): string => resolve(import.meta.dirname, '../assets', name);

await writeFile(asset('icon.svg'), icon);
for (const [name, source, pixels] of [
  ['icon.png', icon, 1024],
  ['tray.png', tray, 22],
  ['tray@2x.png', tray, 44],
  ['trayTemplate.png', template, 16],
  ['trayTemplate@2x.png', template, 32],
] as const) {
  await sharp(Buffer.from(source)).resize(pixels).png({ compressionLevel: 9 }).toFile(asset(name));
}
