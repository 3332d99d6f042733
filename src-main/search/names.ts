import { documents } from '../db/corpus.ts';
import type { Db } from '../db/handle.ts';
import { isCapital, startsSentence } from '../language/terms.ts';
import { wordsOf } from '../language/words.ts';
import { idOf } from './text/keys.ts';
import type { Plan } from './text/plan.ts';
import type { TermPostings } from './text/query-postings.ts';

/** "Everything about Rubén" and "who is Rubén" ask for no more than "Rubén". */
const asksForAll =
  /^(?:all|everything|anything|know|tell|find|show|forget|remember|mentions?|mentioning|info|information|memories|notes|todo|sabes|dime|olvida|informacion|recuerdos)$/;

const sampled = 3;

/** A query's capitals are unreliable, so the newest memories that hold the word decide. */
function isName(db: Db, { queryTerm, expansions: [closest] }: TermPostings): boolean {
  if (!closest || closest.term !== queryTerm.term) return false;
  const ids = Array.from(closest.keys.slice(-sampled), idOf);
  const uses = documents(db, ids, {}, { characters: 2000 }).flatMap(({ text }) =>
    wordsOf(text)
      .filter((word) => word.text === closest.term)
      .map(({ span: [at] }) => ({
        capital: isCapital(text.charAt(at)),
        first: startsSentence(text, at),
      })),
  );
  const isSure = queryTerm.proper || uses.some(({ first }) => !first);
  return uses.length > 0 && isSure && uses.every(({ capital }) => capital);
}

/**
 * The query's terms, if it is only a name that the store knows. To a model all names are much
 * alike, so meaning must then add nothing: "forget everything about Rubén" deletes what it finds.
 */
export function onlyNames(db: Db, { topic }: Plan): TermPostings[] {
  const asked = topic.filter(({ queryTerm }) => !asksForAll.test(queryTerm.term));
  const known = asked.length <= 3 ? asked.filter((term) => isName(db, term)) : [];
  // A surname that was never saved leaves it a search for a name.
  return asked.every((term) => known.includes(term) || term.queryTerm.proper) ? known : [];
}
