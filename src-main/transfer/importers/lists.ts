/** A bullet or a number, as typed or as a word processor pastes it, and then a checkbox. */
export const listMarker =
  /^\s*(?:(?:[-*+–—]|\d{1,7}[.)]|\(\d{1,7}\))(?:\s+|$)|[•◦▪▫‣⁃·●○■□➢➤✓\uf0b7]\s*)/;

export const horizontalRule = /^\s*([-*_=])(?:\s*\1){2,200}\s*$/;

/** Titles that say nothing about what stands below them. */
const emptyTitle =
  /^(?:(?:here (?:are|is) )?(?:(?:all|my|your|the|saved|stored|user|project|some) )*(?:memory|memories|notes|facts|observations|relations)(?: index| list| export)?|(?:claude|agents|gemini|memory|readme)\.md)$/i;

/** Puts a heading before a text that would mean less without it. */
export function withContext(headings: string[], text: string): string {
  const context = headings
    .map((heading) => heading.trim().replace(/:$/, ''))
    .filter((heading) => heading && !emptyTitle.test(heading))
    .join(' › ');
  if (!context || text.startsWith(`${context}:`)) return text;
  return `${context}:${/^(```|~~~|\||>| {4})/.test(text) ? '\n' : ' '}${text}`;
}
