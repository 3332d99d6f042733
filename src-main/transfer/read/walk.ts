import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { codeOf, InkedError } from '../../api/errors.ts';
import { limits } from '../../api/limits.ts';
import { isExportStart } from '../exporters/json.ts';
import { projectNames } from '../importers/claude-export.ts';
import type { Entry, ReadOptions } from '../importers/importer.ts';
import { importers } from '../importers/all.ts';
import { readLargeExport } from '../importers/json.ts';
import {
  DamagedArchive,
  gunzip,
  isGzip,
  isZip,
  listZip,
  spend,
  tooLarge,
  type Allowance,
} from './archive.ts';
import { isReadable, listFolder, withoutClutter } from './choose-files.ts';
import { decode } from './decode.ts';
import { Unreadable } from './unreadable.ts';

/** One recognised file. It can be read more than once. */
export interface Document {
  name: string;
  format: string;
  entries(): Iterable<Entry>;
}

export interface Walk extends ReadOptions {
  scratch: string;
  take(document: Document): void;
  skip(file: string, reason: string): void;
}

interface Member {
  name: string;
  bytes(): Buffer | Promise<Buffer>;
  visit(): Promise<void>;
}

const deepestArchive = 4;

/** Assistants hand out a whole file inside a code fence. Its lines stay, so that the numbers hold. */
function unfenced(text: string): string {
  const start = /^(\s*)```(?:jsonl?|[ct]sv|text|txt|plaintext|markdown|md)? *(?=\n)/i.exec(text);
  const end = start ? text.indexOf('\n```', start[0].length) : -1;
  if (!start || end < 0 || text.slice(end + 4).trim()) return text;
  return start[1] + text.slice(start[0].length, end);
}

export function visitText(walk: Walk, name: string, path: string | null, raw: string): void {
  const text = raw.replace(/\r\n?/g, '\n');
  if (!text.trim()) throw new Unreadable(`${name} is empty; choose something that holds memories.`);
  const file = { name, path, text: /\.md$/i.test(name) ? text : unfenced(text) };
  const importer = importers.find((candidate) => candidate.recognises(file, walk));
  if (!importer) throw new Unreadable(`${name} is a web page or XML; save it as text or CSV.`);
  walk.take({ name, format: importer.name, entries: () => importer.read(file, walk) });
}

async function visitMembers(walk: Walk, members: Member[], label: string): Promise<void> {
  const wanted = new Set(withoutClutter(members.map(({ name }) => name)));
  const projects = members.find(({ name }) => !wanted.has(name) && /\bprojects\.json$/.test(name));
  if (projects) walk.claudeProjects = projectNames(decode(await projects.bytes()) ?? '');
  for (const member of members.filter(({ name }) => wanted.has(name))) {
    try {
      if (isReadable(member.name) || members.length === 1) await member.visit();
      else walk.skip(label + member.name, 'It is not a kind of file that holds memories.');
    } catch (error) {
      const inArchive = label !== '';
      if (!(error instanceof Unreadable) || (inArchive && error instanceof DamagedArchive))
        throw error;
      walk.skip(label + member.name, error.message);
    }
  }
}

async function visitBytes(
  walk: Walk,
  file: { name: string; path: string | null; bytes: Buffer },
  allowance: Allowance = { bytes: limits.importBytes },
  depth = 0,
): Promise<void> {
  const { name, path, bytes } = file;
  const inner = (name: string, bytes: Buffer): Promise<void> =>
    visitBytes(walk, { name, path: null, bytes }, allowance, depth + 1);
  if (depth > deepestArchive) throw new Unreadable(`${name} lies in too many archives; unpack it.`);
  if (isGzip(bytes)) return inner(name.replace(/\.gz$/i, ''), gunzip(bytes, name, allowance));
  if (isZip(bytes)) {
    const entries = await listZip(bytes, name);
    if (entries.some((entry) => /^(\[Content_Types\]\.xml|mimetype)$/.test(entry.name))) {
      throw new Unreadable(`${name} is an office document; save it as CSV or plain text.`);
    }
    const wanted = new Set(withoutClutter(entries.map((entry) => entry.name)));
    for (const entry of entries) {
      if (wanted.has(entry.name) || entry.name.endsWith('projects.json')) {
        spend(allowance, entry.size, name);
      }
    }
    const members = entries.map((entry) => ({
      name: entry.name,
      bytes: entry.read,
      visit: async () => inner(`${name}/${entry.name}`, await entry.read()),
    }));
    return visitMembers(walk, members, `${name}/`);
  }
  if (isDatabase(bytes)) throw new Unreadable(`${name} is a database; unpack it and import that.`);
  const text = decode(bytes);
  if (text === null) {
    throw new Unreadable(`${name} is not text; import JSON, CSV, Markdown, plain text or a zip.`);
  }
  visitText(walk, name, path, text);
}

function isDatabase(start: Buffer): boolean {
  return start.toString('latin1', 0, 16) === 'SQLite format 3\0';
}

function startOf(path: string): Buffer {
  const file = openSync(path, 'r');
  try {
    const start = Buffer.alloc(256);
    return start.subarray(0, readSync(file, start));
  } finally {
    closeSync(file);
  }
}

/** Runs a look at the disk, and words its failure. */
function looking<T>(path: string, look: () => T): T {
  try {
    return look();
  } catch (error) {
    const code = codeOf(error);
    if (code === 'ENOENT' || code === 'ENOTDIR') {
      throw new InkedError('not-found', `There is no file or folder ${path}; check the path.`);
    }
    throw new Unreadable(`${path} cannot be read (${code}); check its permissions.`);
  }
}

function bytesOf(path: string): Buffer {
  if (statSync(path).size > limits.importBytes) throw tooLarge(basename(path));
  return looking(path, () => readFileSync(path));
}

export async function visitPath(walk: Walk, path: string, name: string): Promise<void> {
  const stats = looking(path, () => statSync(path));
  if (stats.isDirectory()) {
    const members = looking(path, () => listFolder(path)).map((name) => ({
      name,
      bytes: () => bytesOf(join(path, name)),
      visit: () => visitPath(walk, join(path, name), name),
    }));
    if (!members.length)
      throw new Unreadable(`${name} is empty; choose a folder that holds memories.`);
    return visitMembers(walk, members, '');
  }
  if (!stats.isFile()) throw new Unreadable(`${path} is not a file; save its text to one first.`);
  const start = looking(path, () => startOf(path));
  if (stats.size > limits.importBytes) {
    // Whatever Inked wrote, it must take back.
    if (!isExportStart(start.toString())) throw tooLarge(name);
    return walk.take({ name, format: 'Inked export', entries: () => readLargeExport(path, walk) });
  }
  if (!isDatabase(start)) return visitBytes(walk, { name, path, bytes: bytesOf(path) });
  const { readOriginalInked } = await import('../importers/original-inked.ts');
  const entries = readOriginalInked(path, walk.scratch);
  walk.take({ name, format: 'The original Inked', entries: () => entries });
}
