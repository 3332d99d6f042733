// A text can hold every word of a description and still say something else: the opposite, the same
// of somebody else, or much more. Where these rules are in doubt, the answer is no.
import { wordsOf, type Word } from './words.ts';

const anyOf = (words: string): string =>
  `(?<![\\p{L}\\p{N}-])(?:${words.split(' ').join('|')})(?![\\p{L}\\p{N}-])`;

/** The end of a sentence (but not of "Dr."), or a joint after which another statement starts. */
const clauseEnd = new RegExp(
  [
    '(?<!(?:^|\\P{L})\\p{Lu}\\p{Ll}?)\\.\\s|[!?;]\\s|[\\n。！？；]',
    anyOf('but while whereas although though pero aunque mais aber'),
    `(?:,| and) (?=${anyOf('\\p{Ll}+s he she her they their my I')})`,
  ].join('|'),
  'gu',
);

/** These deny, or put in the past, the rest of their clause. */
const denial = new RegExp(
  [
    anyOf('not no non never nor neither none nobody without cannot formerly previously'),
    anyOf("\\p{L}+n['’]t (?:do|does|did|is|ca|wo)nt (?:used|refuses?)\\sto (?:gave|given)\\sup"),
    anyOf('(?:stop(?:ped|s)?|quits?|avoids?|hates?|dislikes?)(?=\\s\\p{L}+ing)'),
    anyOf('rarely seldom hardly barely scarcely unable apenas rara\\svez'),
    anyOf('nunca jamás ni sin tampoco dejó solía não nem sem ne pas jamais sans mai senza'),
    anyOf('kein\\p{L}* nie niemals ohne geen nooit zonder aldrig ei nu không tidak'),
    anyOf('не нет ни ні никогда без δεν לא لا ليس 안 못'),
    "(?<!\\p{L})n['’]|[不没沒无無未]|ไม่|(?<=^|\\s)(?:ex|non)-",
  ].join('|'),
  'iu',
);

/** These deny their whole clause, as they follow what they deny. */
const lateDenial = new RegExp(
  `${anyOf('nicht kein\\p{L}* nie niet geen nooit inte ikke aldrig değil yok नहीं')}|ない|ません|않|없|${anyOf('not no never')}\\P{L}*$`,
  'iu',
);

const firstPerson = /^\s*(?:I|(?:the )?user|yo|je|ich|ik|eu)\b(?!['’]s)/i;
/** How a statement about the user starts, if it does not start with its verb. */
const ownStart = /^\s*(?:I|(?:the )?user|is|am|was|has|have|had|does|can|will)\b(?!['’]s)/i;
const spanishStatement = /^\s*(?:me|le|soy|es|tengo|tiene)\s/i;
const wish =
  /^(?:(?:want|plan|hope|intend|dream|consider|think)(?:s|n?ing|ed)?|might|maybe|perhaps|quier[eo]|quizás?)$/;
const pastVerb = /[^e]ed$/;
const manner = /ly$|^(?:always|often|still|now|sometimes)$/;
const somebodyElse = new RegExp(
  anyOf(
    '(?:(?:step|grand)?(?:mother|father|son|daughter|parent)|sister|brother|mum|mom|dad|wife|husband|partner|child|children|kid|aunt|uncle|cousin|niece|nephew|(?:boy|girl)?friend|boss|colleague|coworker|neighbou?r|dog|cat|herman[oa]|madre|padre|hij[oa]|espos[oa]|amig[oa])s?',
  ),
  'i',
);

/** Up to this many different words, a memory is one fact, and any of them can name it. */
const shortWords = 14;
/** No description accounts for a longer text, so only its opening can be meant. */
const openingCharacters = 4000;

interface Placed extends Word {
  clause: number;
  denied: boolean;
}

function placedWords(text: string): Placed[] {
  const ends = [...text.matchAll(clauseEnd)].map(({ index }) => index).concat(text.length);
  const deniedFrom = ends.map((end, at) => {
    const start = ends[at - 1] ?? 0;
    const clause = text.slice(start, end);
    const found = lateDenial.test(clause) ? 0 : clause.search(denial);
    return found < 0 ? Infinity : start + found;
  });
  return wordsOf(text).map((word) => {
    const clause = ends.findIndex((end) => word.span[0] < end);
    return { ...word, clause, denied: word.span[0] >= (deniedFrom[clause] ?? Infinity) };
  });
}

const meaningful = <W extends Word>(words: W[]): W[] => words.filter(({ stop }) => !stop);
const different = (words: Word[]): number => new Set(words.map(({ base }) => base)).size;

/** Chinese is read in pairs of characters, and one character can be a word. */
const matches = (held: Word, wanted: Word): boolean =>
  held.base === wanted.base ||
  (/^\p{sc=Han}$/u.test(wanted.base) && held.base.includes(wanted.base));

/** "Ana owes Tom" is not "Tom owes Ana". */
function swapsRoles(said: Word[], held: Word[]): boolean {
  const line = ` ${held.map(({ base }) => base).join(' ')} `;
  return said.slice(2).some((last, at) => {
    const [first, middle] = [said[at] as Word, said[at + 1] as Word];
    if (first.stop || last.stop || ['and', 'or', 'y', 'o'].includes(middle.text)) return false;
    const has = (...words: Word[]): boolean =>
      line.includes(` ${words.map(({ base }) => base).join(' ')} `);
    return has(last, middle, first) && !has(first, middle, last);
  });
}

/** True if it is a sentence, and not only a topic. */
const isStatement = (description: string, wanted: Word[]): boolean =>
  firstPerson.test(description) ||
  spanishStatement.test(description) ||
  (wanted.length > 1 && /^\s*\p{L}+s\s/u.test(description));

/** The description has the user, or nobody, do what the text has somebody else do. */
function changesSubject(
  description: string,
  wanted: Word[],
  text: string,
  before: Word[],
  after: Word[],
): boolean {
  const isAllTheRest = wanted.length > 1 && wanted.length >= after.length;
  const isOfAnother = before.some(({ text }) => somebodyElse.test(text));
  if (isOfAnother && (isAllTheRest || isStatement(description, wanted))) return true;
  const isOwn = firstPerson.test(description);
  return isOwn && !ownStart.test(text) && before.some(({ text }) => !manner.test(text));
}

/** The description has something be so, which in the text once was or is only wished for. */
function changesTime(description: string, wanted: Word[], before: Word[], verb?: Word): boolean {
  if (!isStatement(description, wanted)) return false;
  const isPast = pastVerb.test(verb?.text ?? '') && !wanted.some(({ text }) => text === verb?.text);
  return isPast || before.some(({ text }) => wish.test(text));
}

/** True if the two have the same meaningful words, in the same order. */
export function saysTheSame(one: string, other: string): boolean {
  const key = (text: string): string =>
    meaningful(wordsOf(text.replace(firstPerson, ''), true))
      .map(({ base }) => base)
      .join(' ');
  const wanted = key(one);
  return wanted !== '' && wanted === key(other);
}

/** True if the description says what the text says, or names what it is about. */
export function describes(description: string, whole: string): boolean {
  const text = whole.slice(0, openingCharacters);
  const [said, all] = [placedWords(description), placedWords(text)];
  const wanted = meaningful(said);
  // A stop word of the text's language may be a name in the description.
  const held = all.filter((word) => !word.stop || wanted.some((one) => matches(word, one)));
  if (!wanted.length || swapsRoles(said, all)) return false;

  // One word is a topic: "pork" names "Does not eat pork", though "smokes" is not "Never smokes".
  const isTopic = (word: Placed): boolean => {
    const previous = held[held.indexOf(word) - 1];
    return wanted.length === 1 && !!previous?.denied && !denial.test(previous.text);
  };
  const agrees = (word: Placed, one: Placed): boolean =>
    matches(word, one) && (word.denied === one.denied || isTopic(word));
  const holdsAll = (words: Placed[]): boolean =>
    wanted.every((one) => words.some((word) => agrees(word, one)));

  const share = text === whole ? different(wanted) / different(held) : 0;
  const clause = [...Map.groupBy(held, (word) => word.clause).values()].find(holdsAll);
  const passage = clause ?? (share >= 0.6 && holdsAll(held) ? held : null);
  if (!passage) return false;

  const start = held.findIndex(
    (word) => passage.includes(word) && wanted.some((one) => agrees(word, one)),
  );
  const [before, after] = [held.slice(0, start), held.slice(start)];
  if (changesSubject(description, wanted, text, before, after)) return false;
  const opening = all.filter(
    (word) => word.clause === after[0]?.clause && word.span[0] < after[0].span[0],
  );
  if (changesTime(description, wanted, opening, after[0])) return false;
  const isOpening = passage[0] === held[0] && (start < 3 || wanted.length > 2);
  return different(held) <= shortWords || share >= 1 / 3 || isOpening;
}
