import { join } from 'node:path';
import Database from 'better-sqlite3';
import { latinStopWords } from '../../src-main/language/stop-words.ts';
import type { Server } from './server.ts';

const stopWords = new Set(latinStopWords.en.split(' '));

/** The baseline for recall: SQLite's own full-text search, inside the benchmark's process. */
export function fts5(withoutStopWords: boolean): Server {
  const server: Server = {
    id: withoutStopWords ? 'fts5+stop' : 'fts5',
    name: withoutStopWords ? 'Plain FTS5, with stop words left out' : 'Plain FTS5',
    // With no protocol in between, its times would not compare.
    largest: 0,

    async open(folder) {
      const db = new Database(join(folder, 'fts5.db'));
      db.exec(`PRAGMA synchronous = OFF;
        CREATE VIRTUAL TABLE IF NOT EXISTS texts USING fts5(text, tokenize = 'porter unicode61')`);
      const insert = db.prepare('INSERT INTO texts VALUES (?)');
      const best = db.prepare('SELECT rowid FROM texts(?) ORDER BY rank LIMIT 10').pluck();
      return {
        pid: process.pid,
        save: async (text) => String(insert.run(text).lastInsertRowid),
        async search(question) {
          const anyWord = [...new Set(question.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu))]
            .filter((word) => !(withoutStopWords && stopWords.has(word)))
            .map((word) => `"${word}"`)
            .join(' OR ');
          const keys = anyWord ? best.all(anyWord).map(String) : [];
          return { keys: keys.slice(0, 5), more: async () => keys.slice(5) };
        },
        close: async () => void db.close(),
      };
    },

    async fill(folder, texts) {
      const session = await server.open(folder);
      for (const text of texts) await session.save(text);
      await session.close();
    },
  };
  return server;
}
