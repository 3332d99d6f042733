// A memory's project is indexed as terms, so that its members are a cached list of postings.
import type { Db } from '../../db/handle.ts';
import { nameKey } from '../../db/fields.ts';
import type { Query } from '../../language/query.ts';
import { groupsOf } from '../../language/tokenizer.ts';
import { vocabularyOf } from './vocabulary.ts';

/** Held by every memory that has a project. No term of a text starts with @. */
export const anyProject = '@';
const mentioned = '@:';

export const projectTerm = (name: string): string => `@=${nameKey(name)}`;

const tokensOf = (text: string): string =>
  `_${[...groupsOf(text)].flatMap((group) => group.map((token) => `${token.text}_`)).join('')}`;

/** The name as a query would mention it, whatever its case, accents and separators. */
export const mentionTerm = (name: string): string => mentioned + tokensOf(name);

/** Those of the projects, given by their `mentionTerm`, that a query names. */
export function namedAmong(projects: string[], text: string, { terms }: Query): string[] {
  const tokens = projects.length ? tokensOf(text) : '';
  // A project called IT is not named by every "it".
  const isAsked = (name: string): boolean => terms.some(({ term }) => name.includes(`_${term}_`));
  return projects.filter((term) => tokens.includes(term.slice(mentioned.length)) && isAsked(term));
}

export const projectsNamedIn = (db: Db, text: string, query: Query): string[] =>
  namedAmong(vocabularyOf(db).starting(mentioned), text, query);
