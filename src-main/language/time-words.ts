// What can be known about time phrases without the date parser, which is loaded only for a text
// that passes one of the tests here.
import { fold } from './fold.ts';

const pairs = (list: string): Record<string, string> =>
  Object.fromEntries(list.split(' ').map((pair) => pair.split(':') as [string, string]));

const months = pairs(
  'enero:january febrero:february marzo:march abril:april mayo:may junio:june julio:july agosto:august septiembre:september setiembre:september octubre:october noviembre:november diciembre:december',
);
export const monthNames = Object.values(months);
const weekdays = pairs(
  'lunes:monday martes:tuesday miercoles:wednesday jueves:thursday viernes:friday sabado:saturday domingo:sunday',
);
const units = pairs(
  'dia:day dias:days semana:week semanas:weeks mes:month meses:months ano:year anos:years finde:weekend',
);
const numbers = pairs(
  'un:1 una:1 dos:2 tres:3 cuatro:4 cinco:5 seis:6 siete:7 ocho:8 nueve:9 diez:10 quince:15 unos:3 unas:3',
);
const english = { ...months, ...weekdays, ...units, ...numbers };

const anyOf = (words: string[]): string => `(?:${words.join('|')})`;
const [month, weekday, unit, number] = [months, weekdays, units, numbers].map((table) =>
  anyOf(Object.keys(table)),
) as [string, string, string, string];
const named = `(${month}|${weekday}|${unit})`;
const amount = `(\\d+|${number}) (${unit})`;

/** The parser's Spanish knows days, but not weeks, months or "hace", so Spanish is put into English. */
const spanishPhrases: [pattern: string, replacement: string][] = [
  ['fin de semana', 'finde'],
  ['pasado manana', 'in 2 days'],
  ['anteayer|antier|antes de ayer', '2 days ago'],
  ['esta (?:manana|tarde|noche)|hoy', 'today'],
  ['(?<!la |cada )manana', 'tomorrow'],
  ['ayer|anoche', 'yesterday'],
  [`hace ${amount}`, '$1 $2 ago'],
  [`(?:dentro de|en) ${amount}`, 'in $1 $2'],
  [`(?:ultim|pasad)[oa]s ${amount}`, 'past $1 $2'],
  [`proxim[oa]s ${amount}`, 'next $1 $2'],
  [`ultim[oa]s (${unit})`, 'past few $1'],
  [`proxim[oa]s (${unit})`, 'next few $1'],
  [`ultim[oa] (${unit})`, 'past $1'],
  [`${named} pasad[oa]|pasad[oa] ${named}`, 'last $1$2'],
  [`${named} (?:que viene|que entra|proxim[oa])|proxim[oa] ${named}`, 'next $1$2'],
  [`est[ea] ${named}`, 'this $1'],
  [`(?:cada|los) (${weekday})`, 'every $1'],
  [`(${weekday}) a (${weekday})`, '$1 to $2'],
  [`(\\d\\d?) al (\\d\\d?) de (${month})`, '$1 to $2 $3'],
  [`(${month}) del? (\\d{4})`, '$1 $2'],
  [`(\\d\\d?) de (${month})`, '$1 $2'],
  [`(?:en|durante|(?:mes|principios|mediados|finales|fines) de) (${month}|\\d{4})`, 'in $1'],
  [`desde (${month})`, 'since $1'],
  [`hasta (${month})`, 'until $1'],
  ['proximamente|pronto|proxim[oa]s?|se viene|lo que viene|por venir', 'upcoming'],
  ['ultimamente|recientemente|hace poco', 'recently'],
];

/** English that the parser does not know, or reads as one moment. */
const englishPhrases: [pattern: string, replacement: string][] = [
  ['(?:the )?day after tomorrow', 'in 2 days'],
  ['(?:the )?day before yesterday', '2 days ago'],
  ['this (?:morning|afternoon|evening)', 'today'],
  ['last night', 'yesterday'],
  ['coming ((?:few )?(?:day|week|month|year)s?)', 'next $1'],
  ['(next|last|past) (?:few )?days', '$1 7 days'],
  ['(next|last|past) (weeks|months)', '$1 3 $2'],
  ['(?:the last|past) (week|month|year)(?! of)', 'past 1 $1'],
];

const whole = (pattern: string, flags = ''): RegExp => new RegExp(`\\b(?:${pattern})\\b`, flags);
const rewritten = (text: string, phrases: [string, string][]): string =>
  phrases.reduce((result, [pattern, to]) => result.replace(whole(pattern, 'g'), to), text);

const spanishWord = whole(
  `${month}|${weekday}|(?<=(?:\\d|last|next|this|past|few|${number}) )${unit}|${number}(?= ${unit}\\b)`,
  'g',
);

/** Folded, with its time phrases in English that the parser knows. */
export function forParser(text: string): string {
  const translated = rewritten(fold(text), spanishPhrases);
  return rewritten(
    translated.replace(spanishWord, (word) => english[word] ?? word),
    englishPhrases,
  );
}

/** A memory's date is looked for in this much of its start. */
export const datedLength = 1000;

const dayWords = `today|tonight|tomorrow|yesterday|hoy|manana|ayer|anoche|anteayer|antier|${weekday}|${anyOf(Object.values(weekdays))}`;
const unitWords = `(?:day|night|week|weekend|month|year)s?|${unit}`;
const shortMonth = '(?:jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)';
const dateSigns = whole(
  [
    dayWords,
    month,
    ...Object.values(months).filter((name) => name !== 'may'),
    `(?:in|last|next|this|since|until|during|early|late|mid|of)[ -]may`,
    `${shortMonth}\\.? \\d+\\w*|\\d+\\w* ${shortMonth}`,
    '\\d{4}-\\d\\d-\\d\\d\\w*|\\d\\d?[/.]\\d\\d?[/.]\\d{4}',
    `(?:last|next|this|past|coming|in|hace|en|dentro de|est[ea]|(?:proxim|ultim|pasad)[oa]s?) (?:\\w+ ){0,3}(?:${unitWords})`,
    `ago|this (?:morning|afternoon|evening)|esta (?:tarde|noche)|${unit} (?:pasad[oa]|proxim[oa]|que viene|que entra)|the weekend|fin de semana`,
  ].join('|'),
);

export const mayHoldDate = (text: string): boolean =>
  dateSigns.test(fold(text.slice(0, datedLength)));

const vagueWords =
  'coming|upcoming|next|ahead|soon|recent|recently|lately|proximamente|pronto|proxim[oa]s?|viene|venir|ultimamente|recientemente|hace|poco';
const querySigns = whole(`${vagueWords}|(?:in|en|during|durante) (?:19|20)\\d\\d`);

export const mayAskForTime = (query: string): boolean =>
  mayHoldDate(query) || querySigns.test(fold(query));

/** They ask what there is at some time, and say nothing of the topic. */
const askingWords =
  'happen(?:s|ed|ing)?|going|plans?|planned|scheduled?|agenda|calendar|events?|anything|things?|got|paso|pasa|ocurrio|hice|hizo|hicimos|hacer|planes|eventos?|algo|toca';
const only = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`);
const roles = [
  ['vague', only('recent(?:ly)?|lately|ultimamente|recientemente')],
  ['joint', only('last|next|past|ago|few|couple|up|hace|poco|dentro|fin|(?:pasad|ultim)[oa]s?')],
  ['relative', only(`${dayWords}|${unitWords}|${vagueWords}|two|three|${number}`)],
  ['asking', only(askingWords)],
  [
    'calendar',
    only(
      `${month}|${anyOf(Object.values(months))}|${shortMonth}|\\d\\d?(?:st|nd|rd|th)?|(?:19|20)\\d\\d[\\d.]*`,
    ),
  ],
] as const;

/** What a folded word does in a query that has a time phrase. Undefined for a word of the topic. */
export function timeRole(word: string): (typeof roles)[number][0] | undefined {
  return roles.find(([, pattern]) => pattern.test(word))?.[0];
}

const calendarWord = only(`${dayWords}|${unitWords}|${month}|${anyOf(Object.values(months))}`);

/** Whether a folded word names a day, a month or a unit of time. */
export const isCalendarWord = (word: string): boolean => calendarWord.test(word);
