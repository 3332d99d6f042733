import { closeSync, fsync, openSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';

const bufferCharacters = 128 * 1024;

/** Creates a private file from the pieces that `fill` writes, and returns once it is on disk. */
export async function writeInPieces(
  path: string,
  fill: (write: (piece: string) => void) => Promise<void>,
): Promise<void> {
  const file = openSync(path, 'wx', 0o600);
  try {
    let buffer = '';
    await fill((piece) => {
      buffer += piece;
      if (buffer.length < bufferCharacters) return;
      writeFileSync(file, buffer);
      buffer = '';
    });
    writeFileSync(file, buffer);
    await promisify(fsync)(file);
  } finally {
    closeSync(file);
  }
}
