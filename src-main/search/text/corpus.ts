// The text index serves the documents of the database that it lies in: memories, unless told otherwise.
import * as rows from '../../db/corpus.ts';
import type { Db } from '../../db/handle.ts';
import { getMemory, lastId } from '../../db/queries.ts';
import { dateSchema, dateTables, datedWithin, indexDate, undatedWithin } from '../dates.ts';
import { importanceSchema, indexImportance } from '../importance.ts';
import { indexText } from './indexing.ts';

/** All that ranking and rebuilding ask about the documents. */
export interface Corpus extends Pick<
  typeof rows,
  'idsPassing' | 'allIdsPassing' | 'documents' | 'idAfter'
> {
  datedWithin: typeof datedWithin;
  undatedWithin: typeof undatedWithin;
  lastId(db: Db): number;
  /** Indexes one document in a rebuild. */
  index(db: Db, id: number): void;
  /** More derived tables, which are emptied and filled with the index. */
  derived: { tables: string[]; schema: string };
}

const memories: Corpus = {
  ...rows,
  datedWithin,
  undatedWithin,
  lastId,
  index(db, id) {
    const memory = getMemory(db, id);
    if (memory?.trashedAt !== null) return;
    indexText(db, id, memory.content, memory);
    indexDate(db, memory);
    indexImportance(db, memory);
  },
  derived: { tables: ['importance', ...dateTables], schema: dateSchema + importanceSchema },
};

const corpora = new WeakMap<Db, Corpus>();

/** Call it before `prepareTextIndex`. */
export function setCorpus(db: Db, corpus: Corpus): void {
  corpora.set(db, corpus);
}

export const corpusOf = (db: Db): Corpus => corpora.get(db) ?? memories;
