import { stemmer } from '@orama/stemmers/english';
import { stopwords } from '@orama/stopwords/english';
import type { Span } from '../../api/memories.ts';
import { column, sql, transact, type Db } from '../../memories/db.ts';
import { filterSql, type Filter } from '../../memories/filter.ts';

export interface TextHit {
  id: number;
  score: number;
  /** The idf-weighted share, 0 to 1, of the query's meaningful words that the memory holds. */
  coverage: number;
  /** The memory holds the query's rare name or identifier exactly. */
  exact: boolean;
}

export interface TextSearch {
  filter: Filter;
  limit: number;
  /** The last word may be unfinished. */
  typing?: boolean;
}

const word = /[\p{L}\p{N}\p{M}]+/gu;
const fold = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
const words = (text: string): string[] => fold(text).match(word) ?? [];
const terms = (text: string): string[] => words(text).map(stemmer);
const quoted = (list: string[], joint: string): string => list.map((t) => `"${t}"`).join(joint);

export function meaningfulWords(text: string): string[] {
  return words(text)
    .filter((w) => !stopwords.includes(w))
    .map(stemmer);
}

export function prepareTextIndex(db: Db): void {
  if (!sql(db, `SELECT 1 FROM sqlite_schema WHERE name = 'text_index'`).get()) resetTextIndex(db);
}

export function resetTextIndex(db: Db): void {
  transact(db, () => {
    db.exec(`DROP TABLE IF EXISTS text_index;
      CREATE VIRTUAL TABLE text_index USING fts5(terms, tokenize = 'ascii');
      INSERT INTO text_index (text_index, rank) VALUES ('secure-delete', 1)`);
    const all = 'SELECT id, content FROM memories WHERE trashed_at IS NULL';
    for (const m of sql<{ id: number; content: string }>(db, all).all()) {
      indexText(db, m.id, m.content);
    }
  });
}

export const textIndexPending: (db: Db) => boolean = () => false;
export const catchUpTextIndex: (db: Db) => Promise<void> = () => Promise.resolve();
export const scrubTextIndex: (db: Db) => void = () => undefined;

export function indexText(db: Db, id: number, content: string): void {
  sql(db, 'INSERT INTO text_index (rowid, terms) VALUES (?, ?)').run(id, terms(content).join(' '));
}

export const unindexText: (db: Db, id: number, content: string) => void = (db, id) => {
  sql(db, 'DELETE FROM text_index WHERE rowid = ?').run(id);
};

function matching(db: Db, match: string, filter: Filter, limit: number): number[] {
  if (!match) return [];
  const { where, values } = filterSql(filter);
  const query = `SELECT m.id FROM text_index JOIN memories AS m ON m.id = text_index.rowid
    WHERE text_index MATCH ? AND ${where} ORDER BY rank, m.id DESC LIMIT ?`;
  return column(db, query, match, ...values, limit);
}

export function searchText(db: Db, query: string, { filter, limit }: TextSearch): TextHit[] {
  const meaningful = meaningfulWords(query);
  const match = quoted(meaningful.length ? meaningful : terms(query), ' OR ');
  return matching(db, match, filter, limit).map((id, at) => ({
    id,
    score: 1 / (at + 1),
    coverage: 1,
    exact: false,
  }));
}

export function holdingEveryWord(db: Db, text: string, filter: Filter, limit: number): number[] {
  return matching(db, quoted(meaningfulWords(text), ' AND '), filter, limit);
}

export function similarByWords(
  db: Db,
  content: string,
  filter: Filter,
  limit: number,
): { id: number; score: number }[] {
  return holdingEveryWord(db, content.slice(0, 2000), filter, limit).map((id) => ({
    id,
    score: 1,
  }));
}

export function matchSpans(content: string, query: string, typing = false): Span[] {
  const wanted = meaningfulWords(query);
  const last = typing ? wanted.at(-1) : undefined;
  return [...content.matchAll(word)]
    .filter(([w]) => terms(w).some((t) => wanted.includes(t) || (last && t.startsWith(last))))
    .map((found) => [found.index, found.index + found[0].length]);
}

export function bestPassage(content: string, query: string, maxCharacters: number): Span {
  const first = matchSpans(content, query)[0]?.[0] ?? 0;
  const whole = (at: number): number => at - Number((content.codePointAt(at - 1) ?? 0) > 0xffff);
  const start = whole(Math.max(0, Math.min(first, content.length - maxCharacters)));
  return [start, whole(Math.min(content.length, start + maxCharacters))];
}
