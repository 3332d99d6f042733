import type { Span } from '../api/memories.ts';
import { expansionsOf, type Vocabulary } from './expansions.ts';
import { parseQuery, type Query } from './query.ts';
import { visitTerms } from './terms.ts';

function vocabularyOf(places: Map<string, Span[]>): Vocabulary {
  const words = [...places.keys()].filter((term) => !term.startsWith('='));
  const having =
    (test: (word: string, part: string) => boolean): Vocabulary['starting'] =>
    (part, shortest = 0, longest = Infinity) =>
      words.filter((word) => word.length >= shortest && word.length <= longest && test(word, part));
  return {
    starting: having((word, start) => word.startsWith(start)),
    ending: having((word, end) => word.endsWith(end)),
    known: (asked) => asked.filter((word) => places.has(word)),
  };
}

function merged(spans: Span[]): Span[] {
  const result: Span[] = [];
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    const last = result.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else result.push([start, end]);
  }
  return result;
}

export interface Occurrence {
  span: Span;
  /** The index of the term in the query. */
  term: number;
  weight: number;
}

/** Every place where a text matches a query term. */
export function findOccurrences(content: string, { terms, language }: Query): Occurrence[] {
  const places = new Map<string, Span[]>();
  visitTerms(content, (term, _, first, last) => {
    const spans = places.get(term);
    if (spans) spans.push([first.start, last.end]);
    else places.set(term, [[first.start, last.end]]);
  });
  const vocabulary = vocabularyOf(places);
  return terms.flatMap((queryTerm, at) => {
    const found = (spans: Span[], similarity: number): Occurrence[] =>
      spans.map((span) => ({ span, term: at, weight: queryTerm.weight * similarity }));
    if (queryTerm.boostOnly) return [];
    if (!Array.isArray(queryTerm.match)) {
      return expansionsOf(queryTerm, language, vocabulary).flatMap(([term, similarity]) =>
        found(places.get(term) ?? [], similarity),
      );
    }
    // A pair that stands alone is part of some other word.
    const pairs = queryTerm.match.flatMap((pair) => places.get(pair) ?? []);
    const alone = new Set(pairs.map(String));
    return found(
      merged(pairs).filter((span) => !alone.has(String(span))),
      1,
    );
  });
}

/** What to highlight, in order and without overlaps. */
export function matchSpans(content: string, query: string, typing = false): Span[] {
  return merged(findOccurrences(content, parseQuery(query, typing)).map(({ span }) => span));
}
