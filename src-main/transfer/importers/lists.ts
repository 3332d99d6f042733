/** A bullet or a number, as typed or as a word processor pastes it, and then a checkbox. */
export const listMarker =
  /^\s*(?:(?:[-*+–—]|\d{1,7}[.)]|\(\d{1,7}\))(?:\s+|$)|[•◦▪▫‣⁃·・●○■□➢➤✓\uf0b7]\s*)/;

export const horizontalRule = /^\s*([-*_=])(?:\s*\1){2,200}\s*$/;

export const sentenceEnd = /[.!?…。！？]["'”’)*_]{0,3}$/;

/** The longest text that is repeated before each memory below it. */
export const longestHeading = 200;

/** A line that says what the list after it is about: "Allergies:", or "Ana" right above it. */
export function introducesList(line: string, touchesList: boolean): boolean {
  if (line.includes('\n') || line.length > longestHeading) return false;
  return (
    /[:：][*_]{0,2}$/.test(line) || (touchesList && line.length <= 40 && !sentenceEnd.test(line))
  );
}
