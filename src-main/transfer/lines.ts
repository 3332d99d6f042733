import { closeSync, openSync, readSync } from 'node:fs';

const chunkBytes = 256 * 1024;
const newline = 0x0a;

/** The lines of a UTF-8 file of any size from byte `from` on, each with the byte after its end. */
export function* linesOfFile(path: string, from = 0): Generator<{ text: string; end: number }> {
  const file = openSync(path, 'r');
  try {
    let unfinished: Buffer[] = [];
    for (let position = from; ;) {
      const buffer = Buffer.allocUnsafe(chunkBytes);
      const chunk = buffer.subarray(0, readSync(file, buffer, 0, chunkBytes, position));
      if (!chunk.length) {
        const text = Buffer.concat(unfinished).toString();
        if (text) yield { text, end: position };
        return;
      }
      let start = 0;
      for (let end; (end = chunk.indexOf(newline, start)) >= 0; start = end + 1) {
        const text = unfinished.length
          ? Buffer.concat([...unfinished, chunk.subarray(start, end)]).toString()
          : chunk.toString('utf8', start, end);
        unfinished = [];
        yield { text, end: position + end + 1 };
      }
      unfinished.push(chunk.subarray(start));
      position += chunk.length;
    }
  } finally {
    closeSync(file);
  }
}

export function* linesOf(text: string): Generator<string> {
  for (let start = 0; start < text.length;) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    yield text.slice(start, end);
    start = end + 1;
  }
}

/** The first lines that hold anything, which is all that recognising a format looks at. */
export function firstLines(text: string, count: number): string[] {
  const lines: string[] = [];
  for (const line of linesOf(text)) if (line.trim() && lines.push(line) === count) break;
  return lines;
}

/** Turns offsets into line numbers. Ask in rising order. */
export function lineCounter(text: string | Buffer): (offset: number) => number {
  let line = 1;
  let next = text.indexOf('\n');
  return (offset) => {
    for (; next >= 0 && next < offset; next = text.indexOf('\n', next + 1)) line++;
    return line;
  };
}
