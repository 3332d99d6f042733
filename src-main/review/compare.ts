import type { Span } from '../api/memories.ts';
import { claimsAgree, claimsConflict, claimsOf, type Claim } from './claims.ts';
import { comparisons, copula, labels, pastEvent } from './lexicon.ts';
import { isLong, missingFrom, termsOf, wordsOf, type Word } from './words.ts';

export interface Statement {
  text: string;
  words: Word[];
  claims: Claim[];
}

/** `changed` is a contradiction in a number or a date alone. */
export type Verdict = 'duplicate' | 'contradiction' | 'changed' | null;

/** The share of their terms that two texts must have in common to be near-duplicates. */
const duplicateOverlap = { sameClaim: 0.6, adding: 0.7, differing: 0.75, close: 0.7 };
/** In a longer text, a "not" or a number may belong to any of several facts. */
const maxFactTerms = 25;

export function statementOf(text: string): Statement {
  const words = wordsOf(text);
  return { text, words, claims: claimsOf(text, words) };
}

const isNegated = ({ words }: Statement): boolean => words.some((word) => word.negates);
const firstTerm = ({ words }: Statement): string | undefined =>
  words.find(({ term }) => term)?.term;
const isSpecific = (word: Word): boolean => word.name || word.kind !== undefined;
const sequence = (words: Word[]): string => [...termsOf(words)].join(' ');

/** "Ticket 12 is open" and "Ticket 13 is open" are about two things. */
function namesSubject({ text, words }: Statement, word: Word): boolean {
  const [start, end] = word.span;
  const at = words.indexOf(word);
  const verb = text.search(copula);
  if (verb >= end) return true;
  if (word.kind !== 'number') return at <= 1 && /^(on|in|el|los|en)\b/i.test(text);
  const labelled = labels.has(words[at - 1]?.plain ?? '') && !/[:=]\s*$/.test(text.slice(0, start));
  return labelled || text[start - 1] === '#' || at === 0;
}

/** True if each side has a value where the other has another of the same kind. */
function valuesClash(a: Statement, onlyA: Word[], b: Statement, onlyB: Word[]): boolean {
  const rivals = (words: Word[], others: Word[]): Word[] =>
    words.filter(({ kind }) => kind && others.some((other) => other.kind === kind));
  const [inA, inB] = [rivals(onlyA, onlyB), rivals(onlyB, onlyA)];
  return (
    inA.length > 0 &&
    // Two changed values make two facts, unless they are the parts of one date.
    (new Set(inA.map(({ kind }) => kind)).size === 1 || copula.test(a.text)) &&
    !inA.some((word) => namesSubject(a, word)) &&
    !inB.some((word) => namesSubject(b, word)) &&
    !pastEvent.test(a.text) &&
    !pastEvent.test(b.text)
  );
}

/** "Tea over coffee" and "coffee over tea". */
function sidesSwapped(a: Statement, b: Statement): boolean {
  const sides = ({ words }: Statement): Word[][] => {
    const at = words.findLastIndex(({ plain }) => comparisons.has(plain));
    return at > 0 ? [words.slice(0, at), words.slice(at + 1)] : [];
  };
  const [[leftA, rightA], [leftB, rightB]] = [sides(a), sides(b)];
  if (!leftA || !rightA || !leftB || !rightB) return false;
  const moved = (right: Word[], left: Word[]): boolean =>
    termsOf(right).size > 0 && !missingFrom(left, right).length;
  const ranks = /prefer|prefi|\b(than|over|instead|not|no|más|mejor)\b/i.test(a.text);
  return (
    ranks && moved(rightA, leftB) && moved(rightB, leftA) && missingFrom(rightA, rightB).length > 0
  );
}

/** "Ana thanked Luis" and "Luis thanked Ana". */
function rolesSwapped(a: Statement, b: Statement): boolean {
  const namedIn = ({ words }: Statement, other: Statement): boolean =>
    words.some(({ name, term }) => name && term === firstTerm(other));
  return firstTerm(a) !== firstTerm(b) && namedIn(a, b) && namedIn(b, a);
}

/** Both say "not", but each about something that the other affirms. */
function denyOthers(a: Statement, b: Statement): boolean {
  const denied = ({ words }: Statement): Word[] => {
    const at = words.findIndex((word) => word.negates);
    return words.filter(({ term }, index) => term && at >= 0 && index > at).slice(0, 2);
  };
  const affirms = (one: Statement, words: Word[]): boolean =>
    missingFrom(denied(one), words).length === words.length &&
    missingFrom(one.words, words).length < words.length;
  return affirms(a, denied(b)) && affirms(b, denied(a));
}

/** One word with a letter left out or, if a model vouches for it, "allergic" and "allergy". */
function isVariant({ plain: x }: Word, { plain: y }: Word, close: boolean): boolean {
  if (close && x.slice(0, 5) === y.slice(0, 5)) return true;
  const [short, long] = x.length < y.length ? [x, y] : [y, x];
  if (short.length < 6 || long.length !== short.length + 1 || /\d/.test(long)) return false;
  // Not the first letter: "atypical" is no slip for "typical".
  return [...short].some((_, at) => long.slice(0, at + 1) + long.slice(at + 2) === short);
}

/** The two hold the same terms. */
function compareOrder(a: Statement, b: Statement): Verdict {
  if (sequence(a.words) === sequence(b.words)) return 'duplicate';
  if (sidesSwapped(a, b)) return 'contradiction';
  if (denyOthers(a, b)) return 'contradiction';
  // "Ana reports to Luis" is not "Luis reports to Ana".
  const specific = termsOf([...a.words, ...b.words].filter(isSpecific));
  const order = ({ words }: Statement): string =>
    sequence(words.filter(({ term }) => specific.has(term)));
  const isList = /,|\s(and|y)\s/.test(a.text) && !a.words.some(({ kind }) => kind === 'number');
  return (isList && !rolesSwapped(a, b)) || order(a) === order(b) ? 'duplicate' : null;
}

/** One says "not" and the other does not. */
function denies(denial: Statement, other: Statement, close: boolean): boolean {
  if (pastEvent.test(denial.text.replace(/\b(stopped|dejó)/i, '')) !== pastEvent.test(other.text)) {
    return false;
  }
  // "Not after three" narrows a habit and does not deny it, so the denial may add nothing.
  const added = missingFrom(other.words, denial.words);
  const dropped = missingFrom(denial.words, other.words);
  const reworded =
    close && added.length === 1 && dropped.length === 1 && ![...added, ...dropped].some(isSpecific);
  if (reworded) return termsOf(denial.words).size > 2 && firstTerm(denial) === firstTerm(other);
  const telling =
    termsOf(denial.words).size > 1 || /\b(ha(s|ve) no|no t(iene|engo))\b/i.test(denial.text);
  return !added.length && (!dropped.length || (telling && firstTerm(denial) === firstTerm(other)));
}

/** `closeness` runs from 0, where a model first finds two texts alike, to 1 for equal ones. */
export function compare(a: Statement, b: Statement, closeness?: number): Verdict {
  const close = closeness !== undefined;
  if (a.text.trim() === b.text.trim()) return 'duplicate';
  if (a.claims.some((x) => b.claims.some((y) => claimsConflict(x, y)))) return 'contradiction';

  const [onlyA, onlyB] = [missingFrom(b.words, a.words), missingFrom(a.words, b.words)];
  const shared = termsOf(a.words).size - termsOf(onlyA).size;
  const all = shared + termsOf(onlyA).size + termsOf(onlyB).size;
  if (!shared) return null;
  if (isLong(a.text) || isLong(b.text)) {
    const lengths = [a.text.length, b.text.length];
    const alike = Math.min(...lengths) / Math.max(...lengths) >= 0.9 && shared / all >= 0.9;
    return alike ? 'duplicate' : null;
  }

  const isFact = all <= maxFactTerms;
  if (isNegated(a) !== isNegated(b)) {
    const [denial, other] = isNegated(a) ? [a, b] : [b, a];
    return isFact && denies(denial, other, close) ? 'contradiction' : null;
  }
  if (shared === all) return compareOrder(a, b);

  const differ = [...onlyA, ...onlyB];
  const wording = differ.filter(({ kind }) => !kind);
  const sameSubject = firstTerm(a) === firstTerm(b);
  const oneSided = [onlyA, onlyB].some((words) => words.every(({ kind }) => kind));
  const sameFact =
    !wording.length ||
    (sameSubject && !wording.some(isSpecific) && oneSided && wording.length <= shared / 2);
  if (!isNegated(a) && sameFact && valuesClash(a, onlyA, b, onlyB)) {
    return differ.some(({ kind }) => kind === 'number') ? 'changed' : 'contradiction';
  }

  if (onlyA.some(isSpecific) && onlyB.some(isSpecific)) return null;
  const adds = !onlyA.length || !onlyB.length;
  const rejoined = termsOf(onlyA.filter((x) => onlyB.some((y) => isVariant(x, y, close)))).size;
  const swap = onlyA.length === 1 && onlyB.length === 1 && !rejoined;
  // "Lives in a flat in Lisbon" and "Sister lives in a flat in Lisbon".
  const ownSubject = onlyA[0]?.term === firstTerm(a) || onlyB[0]?.term === firstTerm(b);
  if ((isFact && (adds || swap) && ownSubject) || rolesSwapped(a, b) || denyOthers(a, b))
    return null;

  // The surer the model, the fewer words need be shared. But it finds tea very like coffee.
  const agree = a.claims.some((x) => b.claims.some((y) => claimsAgree(x, y)));
  const needed = Math.min(
    duplicateOverlap[adds ? (agree ? 'sameClaim' : 'adding') : 'differing'],
    close && !(swap && all <= 4) ? duplicateOverlap.close * (1 - closeness) : 1,
  );
  return (shared + rejoined) / (all - rejoined) >= needed ? 'duplicate' : null;
}

/** The words of `own` that set it apart from `other`. */
export function differingSpans(own: Statement, other: Statement): Span[] {
  const only = new Set(missingFrom(other.words, own.words));
  return own.words
    .filter((word) => only.has(word) || (word.negates && !isNegated(other)))
    .map(({ span }) => span);
}

/** A text to start a merge from. It drops nothing that only a duplicate says. */
export function mergedText(older: Statement, newer: Statement, duplicate: boolean): string {
  if (!duplicate || older.text.trim() === newer.text.trim()) return newer.text;
  const covers = (one: Statement, other: Statement): boolean =>
    one.text.includes(other.text) ||
    (!isLong(other.text) && !missingFrom(one.words, other.words).length);
  if (covers(newer, older)) return newer.text;
  if (covers(older, newer)) return older.text;
  const lines = new Set(newer.text.split(/\r?\n/));
  return [newer.text, ...older.text.split(/\r?\n/).filter((line) => !lines.has(line))].join('\n');
}
