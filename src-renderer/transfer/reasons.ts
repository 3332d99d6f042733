// The host words a skip for the command line, in English. Here it gets the window's words.
import { messageOf } from '../../src-main/api/errors.ts';
import { explain } from '../lib/errors.ts';
import { system } from '../lib/system.svelte.ts';

type Reason = [host: RegExp, spanish: string, english?: string];

const reasons: Reason[] = [
  [/^(It|An observation) has no text\.$/, 'No tiene texto.'],
  [/^It is not valid JSON.*/, 'No es JSON válido, o está cortado.'],
  [/^It is neither a text nor.*/, 'No es un texto ni un objeto.'],
  [/^It is not a kind of file.*/, 'No es un tipo de archivo que contenga recuerdos.'],
  [/^It only points to.*/, 'Solo apunta a otro archivo.'],
  [/^It stands outside the code block.*/, 'Está fuera del bloque de código con los recuerdos.'],
  [
    /^It stands above the header.* (\d+)\.$/,
    'Está encima del encabezado, que está en la línea $1.',
  ],
  [
    /^It has more cells.* holds (.*)\.$/,
    'Tiene más celdas que el encabezado; pon entre comillas el texto que contenga $1.',
  ],
  [/^A quote in it is never closed\.$/, 'Tiene unas comillas que no se cierran.'],
  [/^It was deleted in (.*)\.$/, 'Se eliminó en $1.'],
  [/^It was erased on this computer\.$/, 'Se borró definitivamente en este equipo.'],
  [/^The entity has no name\.$/, 'La entidad no tiene nombre.'],
  [/^One memory can hold at most.*/, 'Un recuerdo admite como máximo 1 MiB de texto; divídelo.'],
  [
    /^It has no key (".*");.*/,
    'No tiene la clave $1; elige la columna del texto.',
    'It has no key $1; choose the text column.',
  ],
  [
    /^It is not clear which column .*? (\(.*\));.*/s,
    'No está claro qué columna contiene los recuerdos $1.',
    'It is not clear which column holds the memories $1.',
  ],
  [
    /^The date (".*") on line (\d+) .* is ambiguous.*/s,
    'La fecha $1 de la línea $2 puede empezar por el día o por el mes.',
    'The date $1 on line $2 could start with the day or the month.',
  ],
  [
    /^(.*) is not text;.*/s,
    '$1 no es texto. Si lo es, elige su codificación.',
    '$1 is not text. If it is, choose its encoding.',
  ],
  [/^(.*) is empty;.*/s, '$1 está vacío.'],
  [/^(.*) has no file with memories;.*/s, '$1 no tiene ningún archivo con recuerdos.'],
  [/^(.*) is rich text.*/s, '$1 es texto enriquecido (RTF); guárdalo como texto sin formato.'],
  [/^(.*) is a web page or XML.*/s, '$1 es una página web o XML; guárdalo como texto o CSV.'],
  [
    /^(.*) is an office document.*/s,
    '$1 es un documento de oficina; guárdalo como CSV o como texto.',
  ],
  [
    /^(.*) is a damaged or encrypted archive.*/s,
    '$1 está dañado o cifrado; descárgalo de nuevo, o descomprímelo e importa la carpeta.',
  ],
  [/^(.*) is larger than the (\d+ MiB).*/s, '$1 supera los $2 que admite un archivo; divídelo.'],
  [
    /^(.*) only lists the parts of Claude.*/s,
    '$1 solo enumera las partes de la exportación de Claude; descarga memories-000.zip y projects-000.zip en una carpeta e impórtala.',
  ],
  [
    /^(.*) is a part of Claude's data export.*/s,
    '$1 es una parte de la exportación de Claude sin recuerdos; importa memories-000.zip.',
  ],
  [
    /^(.*) is a database, but no readable.*/s,
    '$1 no es un almacén del Inked original. Una copia de seguridad se restaura en Copias de seguridad.',
    '$1 is no store of the original Inked. A backup is restored under Backups.',
  ],
];

function known(reason: string): string | undefined {
  const [host, spanish = '', english = '$&'] = reasons.find(([host]) => host.test(reason)) ?? [];
  return host && reason.replace(host, system().language === 'es' ? spanish : english);
}

export const reasonWords = (reason: string): string => known(reason) ?? reason;
export const errorWords = (error: unknown): string => known(messageOf(error)) ?? explain(error);

const spanishFormats: Record<string, string> = {
  'Plain text': 'Texto',
  'One memory a line': 'Un recuerdo por línea',
  'CSV or TSV': 'CSV o TSV',
  'Dated list (Claude, ChatGPT)': 'Lista con fechas',
  'Inked export': 'Exportación de Inked',
  "Inked's Markdown export": 'Markdown de Inked',
  'The original Inked': 'El Inked original',
  "Claude's data export": 'Exportación de Claude',
  "Claude Code's memory": 'Memoria de Claude Code',
  'MCP reference memory server': 'Servidor de memoria MCP',
};

export function formatName(name: string): string {
  return (system().language === 'es' && spanishFormats[name]) || name;
}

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
