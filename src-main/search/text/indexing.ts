import { sql, type Db } from '../../db/handle.ts';
import { contentHash } from '../../db/queries.ts';
import { labelText, type Labels } from '../labels.ts';
import { anyProject, mentionTerm, projectTerm } from './projects.ts';
import { bandOf, keyOf, lengthOf, hashTerm } from './keys.ts';
import { isUnspaced } from '../../language/tokenizer.ts';
import { forgetCommonTerms, forgetPostings, markChanged } from './postings.ts';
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

/** A document's terms in the form in which they are written. Making it needs no store. */
export interface Entry {
  length: number;
  /** The terms of each band, as JSON. */
  bands: string;
  /** What FTS5 is given for each band. */
  tokens: string[];
  words: string[];
  /** The hash of a long text, of which the entry holds only the opening. */
  long?: number;
}

const tokensOf = (bands: string[][]): string[] =>
  bands.map((terms) => terms.map(hashTerm).join(' '));

function entryOf({ counts, words, length }: Terms): Entry {
  const bands: string[][] = [[], [], [], []];
  for (const [term, times] of counts) bands[bandOf(times)]?.push(term);
  return { length, bands: JSON.stringify(bands), tokens: tokensOf(bands), words: [...words] };
}

/** More than this would hold up other clients if it were written, or removed, in one go. */
export const mostAtOnce = { characters: 12_000, terms: 1200 };
const openingCharacters = 250;
const sampleCharacters = 1000;

/** The length is that of the whole text, as far as its start tells. */
function termsOfOpening(content: string, labels: string): Terms {
  const opening = content.slice(0, openingCharacters).replace(/\s\S{0,64}$/, '');
  const sampled = Math.max(10, termsOf(content.slice(0, sampleCharacters)).length);
  const length = Math.round(sampled * Math.max(1, content.length / sampleCharacters));
  return { ...termsOf(opening, labels), length };
}

export function entryOfText(content: string, labels: Labels): Entry {
  const signatures = signaturesOf(comparedWords(content));
  const all = content.length <= mostAtOnce.characters && termsOf(content, labelText(labels));
  const isLong = !all || all.counts.size > mostAtOnce.terms;
  const { counts, words, length } = isLong ? termsOfOpening(content, labelText(labels)) : all;
  for (const term of traitTerms(content, labels)) counts.set(term, 1);
  const { project } = labels;
  if (project) {
    words.add(mentionTerm(project));
    for (const term of [anyProject, projectTerm(project), mentionTerm(project)])
      counts.set(term, 1);
  }
  for (const term of signatures) counts.set(term, 1);
  return { ...entryOf({ counts, words, length }), ...(isLong && { long: contentHash(content) }) };
}

export function indexText(db: Db, id: number, content: string, labels: Labels = {}): void {
  unindexText(db, id);
  addEntries(db, [[id, entryOfText(content, labels)]]);
}

export function indexTerms(db: Db, id: number, terms: Terms): void {
  unindexText(db, id);
  addEntries(db, [[id, entryOf(terms)]]);
}

/** For documents that are not in the index. Many at once share the look-up of their words. */
export function addEntries(db: Db, entries: [id: number, entry: Entry][]): void {
  let total = 0;
  for (const [id, entry] of entries) {
    sql(db, 'INSERT INTO text_terms VALUES (?, ?, ?)').run(id, entry.length, entry.bands);
    post(db, 'INSERT INTO text_postings (rowid, tokens) VALUES (?, ?)', id, entry);
    if (entry.long !== undefined) addLongText(db, id, entry.long);
    total += lengthOf(keyOf(id, 0, entry.length));
  }
  addWords(db, entries);
  count(db, entries.length, total);
}

/** One that was just dropped, as for a new label, is taken back with all that is indexed of it. */
function addLongText(db: Db, id: number, hash: number): void {
  const back = 'UPDATE long_texts SET dropped = 0 WHERE id = ? AND hash = ?';
  if (sql(db, back).run(id, hash).changes) markChanged(db, id);
  else sql(db, 'INSERT INTO long_texts (id, hash) VALUES (?, ?)').run(id, hash);
}

function post(db: Db, statement: string, id: number, entry: Omit<Entry, 'words'>): void {
  markChanged(db, id, () => (JSON.parse(entry.bands) as string[][]).flat());
  for (const [band, tokens] of entry.tokens.entries()) {
    if (tokens) sql(db, statement).run(BigInt(keyOf(id, band, entry.length)), tokens);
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
  post(db, remove, id, { ...row, tokens: tokensOf(bands) });
  forgetCommonTerms(db);
  if (sql(db, 'UPDATE long_texts SET dropped = 1 WHERE id = ? AND NOT dropped').run(id).changes) {
    markChanged(db, id);
  }
  releaseWords(db, id, bands.flat());
  count(db, -1, -lengthOf(keyOf(id, 0, row.length)));
}

/** Removal has already cleared the tables. What is left is the words of past queries, in memory. */
export function scrubTextIndex(db: Db): void {
  forgetPostings(db);
  forgetExpansions(db);
}
