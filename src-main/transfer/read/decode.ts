import { isUtf8 } from 'node:buffer';

/** Windows-1252 differs from Latin-1 in 0x80 to 0x9f, which some Node versions decode wrongly. */
const windowsExtras = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function windows1252(bytes: Buffer): string {
  return bytes
    .toString('latin1')
    .replace(/[\x80-\x9f]/g, (character) => windowsExtras.charAt(character.charCodeAt(0) - 0x80));
}

/** Without a byte order mark, UTF-16 shows in the zero half of its spaces and Latin letters. */
function utf16Order(bytes: Buffer): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, 4096);
  const zeros = (side: number): number =>
    start.filter((byte, at) => !byte && at % 2 === side).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.max(even, odd) < start.length / 16) return null;
  if (odd > even * 8) return 'utf-16le';
  return even > odd * 8 ? 'utf-16be' : null;
}

/** One torn character or one line from an old editor must not garble the rest of a UTF-8 file. */
function mixed(bytes: Buffer): string {
  const lines: string[] = [];
  for (let start = 0; start < bytes.length;) {
    const end = bytes.indexOf(0x0a, start) + 1 || bytes.length;
    const line = bytes.subarray(start, end);
    const asUtf8 = line.toString();
    const isMostlyUtf8 =
      (asUtf8.match(/[\x80-\ufffc]/g) ?? []).length >= asUtf8.split('\ufffd').length;
    lines.push(isUtf8(line) || isMostlyUtf8 ? asUtf8 : windows1252(line));
    start = end;
  }
  return lines.join('');
}

function looksBinary(text: string): boolean {
  const start = text.slice(0, 8192);
  // eslint-disable-next-line no-control-regex -- These are what tells text from other data.
  const controls = start.match(/[\0-\x08\x0e-\x19\x1c-\x1f]/g)?.length ?? 0;
  return start.startsWith('%PDF-') || controls > 2 + start.length / 50;
}

/** The text of a file in UTF-8, UTF-16 or Windows-1252, or null if it is not text. */
export function decode(bytes: Buffer): string | null {
  const order = utf16Order(bytes);
  let text: string;
  if (order) text = new TextDecoder(order).decode(bytes);
  else if (looksBinary(bytes.toString('latin1', 0, 8192))) return null;
  else text = isUtf8(bytes) ? bytes.toString() : mixed(bytes);
  if (order && looksBinary(text)) return null;
  // Old Windows tools end a file with Ctrl-Z.
  return (text.endsWith('\x1a') ? text.slice(0, -1) : text).replace(/^\ufeff+/, '');
}
