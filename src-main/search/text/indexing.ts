import { sql, type Db } from '../../db/handle.ts';
import { labelText, type Labels } from '../labels.ts';
import { anyProject, mentionTerm, projectTerm } from './projects.ts';
import { bandOf, keyOf, lengthOf, hashTerm } from './keys.ts';
import { isUnspaced } from '../../language/tokenizer.ts';
import { forgetPostings, markChanged } from './postings.ts';
import { comparedWords, signaturesOf } from './signatures.ts';
import { visitTerms, type Visit } from '../../language/terms.ts';
import { traitTerms } from './traits.ts';
import { addWords, forgetExpansions, releaseWords } from './vocabulary.ts';

export interface Totals {
  memories: number;
  /** In tokens, over all memories, rounded as in their keys. */
  length: number;
}

export function totalsOf(db: Db): Totals {
  return sql<Totals>(db, 'SELECT memories, length FROM text_totals').get() as Totals;
}

function count(db: Db, memories: number, length: number): void {
  sql(
    db,
    'UPDATE text_totals SET memories = memories + ?, length = length + ? WHERE rowid = 1',
  ).run(memories, length);
}

/** What the index holds of one document. */
export interface Terms {
  /** How often each term occurs. */
  counts: Map<string, number>;
  /** The terms that a query's word may expand to. */
  words: Set<string>;
  length: number;
}

export function termsOf(...texts: string[]): Terms {
  const counts = new Map<string, number>();
  const words = new Set<string>();
  let length = 0;
  const visit: Visit = (term, role, first) => {
    if (role === 'token') length++;
    counts.set(term, (counts.get(term) ?? 0) + 1);
    if (role !== 'spelling' && !isUnspaced(first)) words.add(term);
  };
  for (const text of texts) visitTerms(text, visit);
  return { counts, words, length };
}

export function indexText(db: Db, id: number, content: string, labels: Labels = {}): void {
  const { counts, words, length } = termsOf(content, labelText(labels));
  for (const term of traitTerms(content, labels)) counts.set(term, 1);
  const { project } = labels;
  if (project) {
    words.add(mentionTerm(project));
    for (const term of [anyProject, projectTerm(project), mentionTerm(project)])
      counts.set(term, 1);
  }
  for (const term of signaturesOf(comparedWords(content))) counts.set(term, 1);
  indexTerms(db, id, { counts, words, length });
}

export function indexTerms(db: Db, id: number, { counts, words, length }: Terms): void {
  const bands: string[][] = [[], [], [], []];
  for (const [term, times] of counts) bands[bandOf(times)]?.push(term);

  unindexText(db, id);
  sql(db, 'INSERT INTO text_terms VALUES (?, ?, ?)').run(id, length, JSON.stringify(bands));
  post(db, 'INSERT INTO text_postings (rowid, tokens) VALUES (?, ?)', id, length, bands);
  addWords(db, id, [...words]);
  count(db, 1, lengthOf(keyOf(id, 0, length)));
}

function post(db: Db, statement: string, id: number, length: number, bands: string[][]): void {
  for (const [band, terms] of bands.entries()) {
    if (!terms.length) continue;
    markChanged(db, id, terms);
    sql(db, statement).run(BigInt(keyOf(id, band, length)), terms.map(hashTerm).join(' '));
  }
}

export function unindexText(db: Db, id: number): void {
  const row = sql<{ length: number; bands: string }>(
    db,
    'SELECT length, bands FROM text_terms WHERE id = ?',
  ).get(id);
  if (!row) return;
  const bands = JSON.parse(row.bands) as string[][];
  sql(db, 'DELETE FROM text_terms WHERE id = ?').run(id);
  const remove = `INSERT INTO text_postings (text_postings, rowid, tokens) VALUES ('delete', ?, ?)`;
  post(db, remove, id, row.length, bands);
  releaseWords(db, id, bands.flat());
  count(db, -1, -lengthOf(keyOf(id, 0, row.length)));
}

/** Removal has already cleared the tables. What is left is the words of past queries, in memory. */
export function scrubTextIndex(db: Db): void {
  forgetPostings(db);
  forgetExpansions(db);
}
