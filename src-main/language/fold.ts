const ascii = /^[\t-~]*$/;
export const isAscii = (text: string): boolean => ascii.test(text);

// Accents, Hebrew and Arabic vowel points, the nukta, and what is invisible or only styles an
// emoji. The vowel signs of Indic scripts and Thai are letters in all but name, so they stay.
const optionalMarks =
  // eslint-disable-next-line no-misleading-character-class
  /[\u0300-\u036f\u0591-\u05c7\u0610-\u061a\u0640\u064b-\u065f\u0670\u093c\u00ad\u200d\u2060\u20e3\ufe00-\ufe0f\u{1f3fb}-\u{1f3ff}]/gu;

/** Letters that Unicode does not decompose, or that writers use interchangeably. */
const plainLetters = new Map(
  'ß:ss æ:ae œ:oe ø:o đ:d ð:d þ:th ł:l ħ:h ı:i ς:σ ґ:г ٱ:ا ة:ه ى:ي ی:ي ک:ك ך:כ ם:מ ן:נ ף:פ ץ:צ ँ:ं'
    .split(' ')
    .map((pair) => pair.split(':') as [string, string]),
);

/** The zeros of Arabic, Persian, the Indic scripts, Thai, Lao, Tibetan, Burmese and Khmer. */
const zeros = [
  0x660, 0x6f0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xe50, 0xed0, 0xf20,
  0x1040, 0x17e0,
];

const digitRanges = zeros.map((zero) => String.fromCharCode(zero, 0x2d, zero + 9));
const variantLetters = new RegExp(
  `[${[...plainLetters.keys(), ...digitRanges].join('')}ァ-ヶ]`,
  'g',
);

function plainLetter(letter: string): string {
  const code = letter.charCodeAt(0);
  const isKatakana = code >= 0x30a1;
  if (isKatakana) return String.fromCharCode(code - 0x60);
  return plainLetters.get(letter) ?? String(code - (zeros.findLast((zero) => zero <= code) ?? 0));
}

/** Takes away case, accents and width. */
export function fold(text: string): string {
  if (isAscii(text)) return text.toLowerCase();
  const bare = text.normalize('NFKD').toLowerCase().replace(optionalMarks, '');
  return bare.replace(variantLetters, plainLetter).normalize('NFC');
}

const spelledOut: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', ø: 'oe', å: 'aa' };
const hebrewPrefixes = /^ו?[שכ]?[בלמ]?ה?(?=...)/;
const arabicPrefixes = /^[وف]?[بلكيت]?(?=...)/;

/** Arabic joins "the" to its word, and "and", "with" and "for" before that. */
export function withoutArticle(folded: string): string {
  return folded.charCodeAt(0) < 0x600 ? folded : folded.replace(/^[وف]?(?:[بك]?ال|لل)(?=..)/, '');
}

/**
 * Other ways to read a word: Müller as mueller, and an Arabic or Hebrew word without first
 * letters that may be a preposition or a conjunction. Only a dictionary could tell if they are.
 */
export function otherReadings(written: string, folded: string): string[] {
  if (isAscii(written)) return [];
  const joined = hebrewPrefixes.exec(folded)?.[0] || arabicPrefixes.exec(folded)?.[0];
  if (joined) return Array.from(joined, (_, at) => folded.slice(at + 1));
  const lower = written.normalize('NFC').toLowerCase();
  const long = lower.replace(/[äöüøå]/g, (letter) => spelledOut[letter] ?? letter);
  return long === lower ? [] : [fold(long)];
}

/** The word with its accents, if it has any: año is not ano, and Vietnamese has six kinds of ma. */
export function accented(written: string): string | undefined {
  const lower = written.normalize('NFKD').toLowerCase();
  return /[\u0300-\u036fđłøı]/.test(lower) ? lower.normalize('NFC') : undefined;
}
