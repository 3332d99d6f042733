// Import this lazily, for a text that passes a test in time-words.ts: it loads the date parser.
import { casual, GB, type ParsedResult } from 'chrono-node/en';
import { dayOf, periodOf, type Period } from './days.ts';
import { tenseOf, type Tense } from './tense.ts';
import { datedLength, forParser, monthNames } from './time-words.ts';

/** Only Americans write the month first. */
const parser = Intl.DateTimeFormat().resolvedOptions().locale === 'en-US' ? casual : GB;

/** These months are also names or common words, and so is every abbreviation. */
const ambiguousMonth = /^(?:march|april|may|june|july|august|\w{3,4}\.?)$/;
const leadsToMonth =
  /\b(?:in|last|next|this|since|until|during|early|late|mid|(?:end|start) of)[ -]$/;

interface Phrase {
  result: ParsedResult;
  /** The words before it. */
  before: string;
}

/** The parser also takes durations, habits, versions and people called May for dates. */
function isDate({ result, before }: Phrase, after: string, isQuery: boolean): boolean {
  const { text, start, end } = result;
  const isDuration = /^(?:for|within|now)\b|\b(?:second|minute|hour)s?\b/.test(text);
  const isHabit = /\b(?:every|each|alternate|other) $/.test(before);
  if (isDuration || isHabit) return false;
  const isNumeric = !/[a-z]{3}/.test(text);
  if (isNumeric) return /\d{4}/.test(text) && start.isCertain('day') && !/[\w./-]$/.test(before);
  if (start.isCertain('day')) return true;
  if (start.isCertain('weekday')) {
    // "Monday to Friday" and "Monday evenings" are habits too, and "sat" is a verb.
    const repeats =
      (end?.isCertain('weekday') && !/\d/.test(text)) || /^ \w+(?:ing|noon|ight)s\b/.test(after);
    // Nor is "never on a Friday" any one day.
    const isAny =
      /\b(?:a|any|un|(?:never|always|usually|nunca|siempre)(?: \S+)?(?: on| en| el)?) $/.test(
        before,
      );
    const isWeekly = /\b(?:weekly|semanal)\b/.test(before) && !/\b(?:next|last|this)\b/.test(text);
    return !repeats && !isAny && !isWeekly && /day|weekend/.test(text);
  }
  if (!start.isCertain('month')) return /week|month|year|tonight/.test(text);
  if (/\d{4}|week|month/.test(text)) return true;
  if (/^['’]s\b/.test(after)) return false;
  return (
    leadsToMonth.test(before) || text.startsWith('in ') || (isQuery && !ambiguousMonth.test(text))
  );
}

const yearsAhead: Record<string, number> = { last: -1, this: 0, next: 1 };

/** The parser takes "March last year" for the whole year. */
function withYears(english: string, now: Date): string {
  return english.replace(
    new RegExp(`\\b(${monthNames.join('|')}) (?:of |del? )?(last|this|next) year\\b`, 'g'),
    (_, month: string, which: string) => `${month} ${now.getFullYear() + (yearsAhead[which] ?? 0)}`,
  );
}

function phrasesIn(text: string, now: Date, isQuery: boolean): Phrase[] {
  const english = withYears(forParser(text), now);
  return parser
    .parse(english, now)
    .map((result) => ({ result, before: english.slice(0, result.index) }))
    .filter((phrase) =>
      isDate(phrase, english.slice(phrase.result.index + phrase.result.text.length), isQuery),
    );
}

/** The parser gives moments. A phrase means the whole week, month or year around its moment. */
function widened(
  { text, start, end }: ParsedResult,
  now: Date,
  shift: (date: Date) => Date,
): Period {
  // The parser's own "this week" begins on Sunday.
  const date = /^this week$/.test(text) ? now : shift(start.date());
  const day = dayOf(date);
  const sinceMonday = (date.getDay() + 6) % 7;
  if (/^(?:next|last|past) \S.* (?:day|week|month|year)s?$/.test(text)) {
    const [first = day, last = day] = [day, dayOf(now)].sort();
    return { first, last };
  }
  if (text.includes('weekend'))
    return { first: dayOf(date, 5 - sinceMonday), last: dayOf(date, 6 - sinceMonday) };
  if (/\bweeks?\b/.test(text) && !start.isCertain('weekday'))
    return { first: dayOf(date, -sinceMonday), last: dayOf(date, 6 - sinceMonday) };
  if (/\byears?\b/.test(text) && !/^\D*\d\d?\b.* year$/.test(text))
    return periodOf(day.slice(0, 4));
  const namesMonth = start.isCertain('month') && !start.isCertain('day');
  const isMonth = namesMonth || /\bmonths?\b/.test(text);
  const last = end ? dayOf(date.getTime() + end.date().getTime() - start.date().getTime()) : day;
  return isMonth
    ? { first: `${day.slice(0, 7)}-01`, last: periodOf(last.slice(0, 7)).last }
    : { first: day, last };
}

/** A month or a weekday comes round again, and `tense` says which one is meant. */
function periodFor({ result, before }: Phrase, now: Date, tense: Tense): Period {
  const { start, text } = result;
  const isYearly = start.isCertain('month') && !start.isCertain('year');
  const isWeekly = start.isCertain('weekday') && !start.isCertain('month');
  const moved = (by: number): Period =>
    widened(result, now, (date) => {
      if (isYearly) date.setFullYear(date.getFullYear() + by);
      else date.setDate(date.getDate() + 7 * by);
      return date;
    });
  const nearest = moved(0);
  const today = dayOf(now);
  const lead = `${before}${text.split(' ')[0]} `;
  if (!isYearly && (!isWeekly || /\b(?:last|next|past|this weekend)\b/.test(text))) return nearest;
  const said = (words: string): boolean => new RegExp(`\\b(?:${words}) (?:\\S+ )?$`).test(lead);
  if (said('last')) return nearest.last < today ? nearest : moved(-1);
  if (said('next')) return nearest.first > today ? nearest : moved(1);
  // What was done "for" something may be done ahead of it.
  const looksBack =
    tense === 'past' && !said('until|by|before|to') && !/\b(?:for|para)\b/.test(before);
  if (said('since') || looksBack) return nearest.first <= today ? nearest : moved(-1);
  if (tense === 'ahead' || isWeekly || said('for|until|by'))
    return nearest.last >= today ? nearest : moved(1);
  return nearest;
}

/** "In 99999 years" is no date to rank by. */
const hasPlainYears = ({ first, last }: Period): boolean =>
  /^\d{4}-/.test(first) && /^\d{4}-/.test(last);

export interface TextDate extends Period {
  /** It was still to come when the text was written. */
  ahead: boolean;
}

/** When a text written at that moment says that it happens: its first date to come, or else its first. */
export function dateInText(text: string, writtenAt: number): TextDate | undefined {
  const written = new Date(writtenAt);
  const today = dayOf(written);
  const dates = text
    .slice(0, datedLength)
    .split(/\n|(?<=[\p{L}\d]{5}[.!?]|;)\s/u)
    .flatMap((sentence) => {
      const tense = tenseOf(sentence);
      return phrasesIn(sentence, written, false).map((phrase) => {
        const period = periodFor(phrase, written, tense);
        const ahead = period.first > today || (period.last >= today && tense !== 'past');
        return { ...period, ahead };
      });
    })
    .filter(hasPlainYears);
  return dates.find(({ ahead }) => ahead) ?? dates[0];
}

export interface AskedPeriod extends Period {
  /** Below 1 for a vague phrase, or for the less likely reading of one. */
  weight: number;
}

const recentDays = 14;

/** The periods that a query asks about, the likeliest first. */
export function periodsInQuery(query: string, now: number): AskedPeriod[] {
  const text = query.slice(0, datedLength);
  const date = new Date(now);
  const tense = tenseOf(text);
  const periods = phrasesIn(text, date, true).flatMap((phrase) => {
    const likeliest = periodFor(phrase, date, tense);
    // "The trip in July" may be the last July or the next.
    const others = (['past', 'ahead'] as const)
      .map((reading) => periodFor(phrase, date, reading))
      .filter(({ first }) => !tense && first !== likeliest.first);
    return [{ ...likeliest, weight: 1 }, ...others.map((other) => ({ ...other, weight: 0.7 }))];
  });
  if (periods.length) return periods.filter(hasPlainYears);

  const english = forParser(text);
  const year = /\b(?:in|during) ((?:19|20)\d\d)\b/.exec(english)?.[1];
  if (year) return [{ ...periodOf(year), weight: 1 }];
  if (
    /\b(?:coming up(?! with)|upcoming|(?:my|our|the) next|(?:is|are|s|still|lies) ahead|(?<!as )soon)\b/.test(
      english,
    )
  )
    return [{ first: dayOf(now), last: dayOf(now, 10 * 365), weight: 1 }];
  if (/\b(?:recently|lately|(?<!most )recent)\b/.test(english))
    return [{ first: dayOf(now, -recentDays), last: dayOf(now), weight: 0.25 }];
  return [];
}
