import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { dataPaths } from '../src-main/platform/paths.ts';
import type { Site } from './site.ts';

function memoriesIn(store: string): Set<string> {
  const db = new Database(store, { readonly: true });
  const query = `SELECT json_array(uid, content, trashed_at IS NOT NULL) FROM memories`;
  const memories = db.prepare<[], string>(query).pluck().all();
  db.close();
  return new Set(memories);
}

/** Turns sync on. The function that it gives joins from an empty computer, which must get everything. */
export async function startSync(site: Site): Promise<() => Promise<string[]>> {
  const place = join(site.folder, 'cloud');
  mkdirSync(place);
  const key = await site.inked('sync', 'start', place);
  return async () => {
    await site.inked('sync');
    const other = { INKED_HOME: join(site.folder, 'other') };
    await site.piped(key, ['sync', 'join', place], other);
    await site.piped('', ['stop'], other);
    const [here, there] = [memoriesIn(site.paths.store), memoriesIn(dataPaths(other).store)];
    return [
      ...[...here].filter((one) => !there.has(one)).map((one) => `Sync did not bring ${one}`),
      ...[...there].filter((one) => !here.has(one)).map((one) => `Sync brought ${one}`),
    ];
  };
}
