import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { fileBytes } from '../installed.ts';

export interface Inspection {
  bytes: number;
  sha256: string;
  /** Git's name for the file, which is the Hub's checksum for a small one. */
  gitSha1: string;
  /** False for a web page, a Git LFS pointer, or a file of another format. */
  plausible: boolean;
}

/** The Hub keeps nothing larger in Git itself. */
const gitLimit = 50e6;

export async function inspect(path: string, signal?: AbortSignal): Promise<Inspection> {
  const bytes = fileBytes(path);
  const sha256 = createHash('sha256');
  const sha1 = createHash('sha1').update(`blob ${bytes}\0`);
  let start = '';
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20, signal })) {
    start ||= (chunk as Buffer).toString('latin1', 0, 100);
    sha256.update(chunk);
    if (bytes < gitLimit) sha1.update(chunk);
  }
  return {
    bytes,
    sha256: sha256.digest('hex'),
    gitSha1: sha1.digest('hex'),
    plausible: startsRight(path, start),
  };
}

function startsRight(path: string, start: string): boolean {
  if (path.endsWith('.json')) return /^\s*\{/.test(start);
  if (path.endsWith('.gguf')) return start.startsWith('GGUF');
  return !/^\s*(?:$|<!doctype|<html|version https:)/i.test(start);
}
