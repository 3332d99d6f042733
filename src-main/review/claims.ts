import {
  choice,
  clauseEnd,
  colours,
  copula,
  favourite,
  indefinite,
  pastEvent,
  relations,
  singular,
  pronouns,
} from './lexicon.ts';
import { fold, missingFrom, termsOf, type Word } from './words.ts';

/** A statement that gives one subject its one value, such as where somebody lives. */
export interface Claim {
  /** The relation and its subject. */
  about: string;
  value: Word[];
  negated: boolean;
}

const maxSentences = 8;
const maxValueWords = 6;
const maxSubjectWords = 6;

let countries: Set<string> | undefined;

/** "Lives in Lisbon" and "lives in Portugal" can both be true. */
function isCountry(words: Word[]): boolean {
  if (!countries) {
    const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
    const codes = letters.flatMap((first) => letters.map((second) => first + second));
    const names = ['en', 'es'].flatMap((language) => {
      const regions = new Intl.DisplayNames(language, { type: 'region', fallback: 'none' });
      return codes.flatMap((code) => regions.of(code) ?? []);
    });
    countries = new Set([...names.map(fold), 'uk', 'us', 'usa', 'england', 'scotland', 'wales']);
  }
  return countries.has(words.map(({ plain }) => plain).join(' '));
}

/** Each of `words` lies in `sentence`, which starts at `offset` of the memory. */
function claimIn(sentence: string, offset: number, words: Word[]): Claim | undefined {
  const between = (from: number, to = sentence.length): Word[] =>
    words.filter(({ span }) => span[0] >= offset + from && span[0] < offset + to);
  const valueFrom = (from: number): Word[] => {
    const length = sentence.slice(from).search(clauseEnd);
    return between(from, length < 0 ? undefined : from + length);
  };
  const claim = (relation: string, subject: Word[], value: Word[]): Claim | undefined => {
    const terms = [...termsOf(subject)].sort();
    // In a later sentence, who is meant may depend on an earlier one.
    const unclear = !subject.length || subject.some(({ plain }) => pronouns.has(plain));
    if ((offset > 0 && unclear) || terms.length > maxSubjectWords) return undefined;
    if (!termsOf(value).size || termsOf(value).size > maxValueWords) return undefined;
    const negated = [...subject, ...value].some((word) => word.negates);
    return { about: `${relation}:${terms.join(' ')}`, value, negated };
  };

  for (const { name, pattern, valueFirst } of relations) {
    const found = pattern.exec(sentence);
    if (!found) continue;
    const subject = between(0, found.index);
    if (valueFirst) return claim(name, subject.slice(0, -1), subject.slice(-1));
    let lead = sentence.slice(0, found.index);
    // "Ana is a nurse and lives in Leeds".
    if (/\s(and|y) $/.test(lead)) lead = lead.split(copula)[0] ?? lead;
    if (indefinite.test(lead) || pastEvent.test(lead)) return undefined;
    return claim(name, between(0, lead.length), valueFrom(found.index + found[0].length));
  }

  const chosen = choice.exec(sentence);
  const [from = 0, to] = chosen?.indices?.groups?.value ?? [];
  if (chosen) {
    const value = between(from, to);
    const subject = [...between(0, chosen.index), ...between(chosen.index + chosen[0].length)];
    return value.some((word) => word.name) ? claim('choice', subject, value) : undefined;
  }

  const is = copula.exec(sentence);
  if (!is) return undefined;
  const lead = sentence.slice(0, is.index);
  const subject = between(0, is.index);
  const value = valueFrom(is.index + is[0].length);
  const terms = value.filter(({ term }) => term);
  // "Her manager is in Berlin" and "is a Scot" describe the manager, and do not name one.
  if (/^(in|at|from|a|an|en|de|un|una)$/.test(value[0]?.plain ?? '')) return undefined;
  const definite = favourite.test(lead) || terms.every(({ name, kind }) => name || kind);
  if (singular.test(lead) && definite) return claim('is', subject, value);
  return terms.every(({ plain }) => colours.has(plain))
    ? claim('colour', subject, value)
    : undefined;
}

export function claimsOf(text: string, words: Word[]): Claim[] {
  const claims: Claim[] = [];
  let count = 0;
  for (const { 0: sentence, index } of text
    .slice(0, 1500)
    .matchAll(/(?:[^.!?。\n]|\.(?=\S)|(?<=\b\p{Lu}\p{Ll}?)\.)+/gu)) {
    if (++count > maxSentences) break;
    const claim = claimIn(sentence, index, words);
    if (claim) claims.push(claim);
  }
  return claims;
}

/** What sort of thing a value is: only values of one sort can rule each other out. */
function sortOf({ about, value }: Claim): string {
  const names = value.filter((word) => word.name);
  const first = value.find(({ term }) => term);
  // "Lives in a flat" and "works on the Heron floor".
  const common = first !== value[0] && !first?.name && !first?.kind;
  if (common && !about.startsWith('is:')) return 'description';
  if (names.length) return about.startsWith('home:') && isCountry(names) ? 'country' : 'name';
  return value.some(({ kind }) => kind === 'number' || kind === 'month') ? 'figure' : 'name';
}

export function claimsAgree(a: Claim, b: Claim): boolean {
  return a.about === b.about && a.negated === b.negated && !missingFrom(a.value, b.value).length;
}

export function claimsConflict(a: Claim, b: Claim): boolean {
  if (a.about !== b.about) return false;
  const [onlyA, onlyB] = [missingFrom(b.value, a.value), missingFrom(a.value, b.value)];
  if (a.negated || b.negated) {
    return a.negated !== b.negated && !(a.negated ? onlyA : onlyB).length;
  }
  if (!onlyA.length || !onlyB.length) return false;
  const sort = sortOf(a);
  if (sort !== sortOf(b) || sort === 'description') return false;
  // A year and a day of birth add to each other.
  const shape = ({ kind, term }: Word): string => `${kind}${/^\d{4}$/.test(term)}`;
  if (sort === 'figure')
    return onlyA.some((x) => onlyB.some((y) => x.kind && shape(x) === shape(y)));
  return a.value.some((word) => word.name) === b.value.some((word) => word.name);
}
