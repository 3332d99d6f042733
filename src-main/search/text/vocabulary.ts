import { column, scalar, sql, type Db } from '../../memories/db.ts';
import { formsOf, type Form, type Vocabulary } from './forms.ts';
import type { Language } from './language.ts';
import type { Clue } from './query.ts';
import { idOf, tokenOf } from './keys.ts';

/** The forms found for the words of recent queries. They hold until a word comes or goes. */
const recentForms = new WeakMap<Db, Map<string, Form[]>>();
const mostRecentForms = 2000;

export function forgetForms(db: Db): void {
  recentForms.delete(db);
}

const backwards = (word: string): string => [...word].reverse().join('');

/**
 * A word names one memory that holds it, not how many do. So a save writes only its new words,
 * and a removal checks only the words that name the removed memory.
 */
export function addWords(db: Db, id: number, words: string[]): void {
  const unknown = 'SELECT value FROM json_each(?) WHERE value NOT IN (SELECT word FROM text_words)';
  for (const word of column<string>(db, unknown, JSON.stringify(words))) {
    forgetForms(db);
    const end = word.length >= 4 && !/\d/.test(word) ? backwards(word) : null;
    sql(db, 'INSERT INTO text_words VALUES (?, ?, ?)').run(word, end, id);
  }
}

/** Call it once the memory has left the postings. */
export function releaseWords(db: Db, id: number, terms: string[]): void {
  const held =
    'SELECT word FROM json_each(?) CROSS JOIN text_words ON word = value WHERE holder = ?';
  const newest = 'SELECT rowid FROM text_postings(?) ORDER BY rowid DESC LIMIT 1';
  for (const word of column<string>(db, held, JSON.stringify(terms), id)) {
    forgetForms(db);
    const key = scalar(db, newest, tokenOf(word));
    if (key === undefined) sql(db, 'DELETE FROM text_words WHERE word = ?').run(word);
    else sql(db, 'UPDATE text_words SET holder = ? WHERE word = ?').run(idOf(key), word);
  }
}

/** Keeps a look-up short in a store with very many words. */
const mostWords = 2000;

function range(
  db: Db,
  by: 'word' | 'backwards',
  start: string,
  shortest = 0,
  longest = 1000,
): string[] {
  const query = `SELECT group_concat(word, ' ') FROM (SELECT word FROM text_words
    WHERE ${by} >= ? AND ${by} < ? AND length(${by}) BETWEEN ? AND ? LIMIT ${mostWords})`;
  const from = start.toWellFormed();
  return (
    scalar<string | null>(db, query, from, `${from}\u{10ffff}`, shortest, longest)?.split(' ') ?? []
  );
}

export function vocabularyOf(db: Db): Vocabulary {
  const known = 'SELECT word FROM json_each(?) CROSS JOIN text_words ON word = value';
  return {
    starting: (start, ...lengths) => range(db, 'word', start, ...lengths),
    ending: (end, ...lengths) => range(db, 'backwards', backwards(end), ...lengths),
    known: (words) => (words.length ? column<string>(db, known, JSON.stringify(words)) : []),
  };
}

export function formsInStore(db: Db, clue: Clue, language: Language | undefined): Form[] {
  const key = [clue.term, clue.match, clue.unfinished, clue.readings, language].join(' ');
  let recent = recentForms.get(db);
  if (!recent || recent.size >= mostRecentForms) recentForms.set(db, (recent = new Map()));
  const forms = recent.get(key) ?? formsOf(clue, language, vocabularyOf(db));
  // What is read inside a transaction may yet be rolled back.
  if (!db.inTransaction) recent.set(key, forms);
  return forms;
}
