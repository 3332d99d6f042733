import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { distinctTexts, repeatedTo } from '../data.ts';
import { log, type Run } from '../run.ts';
import { fts5 } from './fts5.ts';
import { libsql, reference } from './graphs.ts';
import { inked } from './inked.ts';
import { memoryService } from './memory-service.ts';
import type { Server } from './server.ts';

/** `id` is a server, then its options, as in `inked+minilm`. Installs what is missing. */
export async function serverFor(run: Run, id: string): Promise<Server> {
  const [name, ...options] = id.split('+');
  if (name === 'inked') return inked(run, options);
  if (id === 'memory-service') return memoryService(run);
  if (/^fts5(\+stop)?$/.test(id)) return fts5(options.length > 0);
  if (/^reference(\+words)?$/.test(id)) return reference(run, options.length > 0);
  if (/^libsql(\+words)?$/.test(id)) return libsql(run, options.length > 0);
  throw new Error(`There is no server "${id}"; --help lists them.`);
}

export async function chosenServers(run: Run, usual: string[]): Promise<Server[]> {
  const servers: Server[] = [];
  for (const id of run.servers ?? usual) servers.push(await serverFor(run, id));
  return servers;
}

/** A folder whose store holds the corpus, repeated to size. It is filled once, and kept. */
export async function filledStore(run: Run, server: Server, size: number): Promise<string> {
  const folder = join(run.work, 'stores', `${server.id}-${run.corpus.name}-${size}`);
  const mark = join(folder, 'filled');
  if (existsSync(mark)) return folder;
  log(`Filling ${server.name} with ${size} memories`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  await server.setUp?.(folder);
  await server.fill(folder, repeatedTo(size, distinctTexts(run.corpus)));
  writeFileSync(mark, '');
  return folder;
}
