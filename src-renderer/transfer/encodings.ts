import { system } from '../lib/system.svelte.ts';

/** Each with a language that people know it by. */
const encodingLanguages = {
  ...{ 'UTF-8': '', 'UTF-16LE': '', 'UTF-16BE': '', 'Windows-1252': 'en', MacRoman: 'en' },
  ...{ 'Windows-1250': 'pl', 'Windows-1251': 'ru', 'KOI8-R': 'ru', 'Windows-1253': 'el' },
  ...{ 'Windows-1254': 'tr', 'Windows-1255': 'he', 'Windows-1256': 'ar', 'Windows-1257': 'lt' },
  ...{
    'Windows-874': 'th',
    Shift_JIS: 'ja',
    'EUC-JP': 'ja',
    GB18030: 'zh',
    Big5: 'zh',
    'EUC-KR': 'ko',
  },
};

export function encodings(): [value: string, name: string][] {
  const languages = new Intl.DisplayNames(system().language, { type: 'language' });
  return Object.entries(encodingLanguages).map(([name, language]) => [
    name,
    language ? `${name} (${languages.of(language)}…)` : name,
  ]);
}
