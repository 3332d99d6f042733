import type { Remark } from './importer.ts';
import { listMarker } from './lists.ts';
import { isAppProperty, propertyLine } from './properties.ts';
import { continuesBullet } from './statements.ts';
import { plainInline, type Marks } from './wiki-syntax.ts';

/** A line of a note in plain Markdown, with what its app's own syntax said. */
export interface NoteLine extends Marks {
  /** In the file, from 1. */
  number: number;
  text: string;
}

export interface Dialect {
  /** Written in Obsidian or Logseq, where `#word` is a tag and `%%` hides text. */
  isWiki: boolean;
  /** A slash in a link parts folders, and is no part of the name. */
  hasFolders: boolean;
}

const fenceLine = /^\s*(?:[-*+]\s+|>\s*)?(`{3,}(?!.*`)|~{3,})\s*([\w-]*)/;
const queryLanguage = /^(dataview|dataviewjs|query|base|tasks)$/;
const bullet = /^(\s*)[-*+](?:\s|$)/;
/** Markdown knows three bullets and one kind of space after them. People paste more. */
const pastedMarker =
  /^(\s*)(?:[•◦▪▫‣⁃·・●○■□➢➤\uf0b7]\s*|[–—]\s+|([-*+]|#{1,6}|\d{1,7}[.)])(?:[^\S \t]|\u200b)\s*)/;
const htmlHeading = /^<h([1-6])(?: [^<>]*)?>([^<>]+)<\/h\1>\s*$/i;

/** What is no part of a note's text, from the line that opens it to the one that closes it. */
const hidden = [
  { open: /^\s*(?:- )?#\+BEGIN_QUERY/i, close: '#+END_QUERY', remark: 'embeds' },
  { open: /^\s*:LOGBOOK:/, close: ':END:', remark: 'embeds' },
  { open: /^\s*%%(?!.*%%)/, close: '%%', remark: 'comments' },
  { open: /^\s*<%(?!.*%>)/, close: '%>', remark: 'embeds' },
] as const;

function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

/** Takes what Obsidian and Logseq add to Markdown out of a note. Code is left as it is. */
export function noteLines(
  body: string,
  dialect: Dialect,
  remark: (what: Remark) => void,
): NoteLine[] {
  const raw = body.split('\n');
  const lines: NoteLine[] = [];
  const neverClosed = new Set<string>();
  let at = 0;

  function closingLine(closer: string, closes = (line: string) => line.includes(closer)): number {
    if (neverClosed.has(closer)) return -1;
    for (let end = at + 1; end < raw.length; end++) if (closes(raw[end] ?? '')) return end;
    neverClosed.add(closer);
    return -1;
  }

  function fence(line: string): boolean {
    const [, marks, language = ''] = fenceLine.exec(line) ?? [];
    const closes = (text: string): boolean => text.replace(/^[\s>]+/, '').startsWith(marks ?? '');
    const end = marks ? closingLine(marks, closes) : -1;
    if (end < 0) return false;
    if (dialect.isWiki && queryLanguage.test(language)) {
      remark({ remark: 'embeds', name: raw.slice(at + 1, end).join(' ') });
    } else for (; at <= end; at++) lines.push({ number: at + 1, text: raw[at] ?? '' });
    at = end;
    return true;
  }

  function hiddenPart(line: string): boolean {
    const part = hidden.find(({ open }) => open.test(line));
    const end = part ? closingLine(part.close) : -1;
    if (!part || end < 0) return false;
    const last = raw[end] ?? '';
    const cut = last.indexOf(part.close) + part.close.length;
    remark({ remark: part.remark, name: [...raw.slice(at, end), last.slice(0, cut)].join(' ') });
    if (last.slice(cut).trim()) lines.push({ number: end + 1, text: last.slice(cut).trim() });
    at = end;
    return true;
  }

  /** Drops the bullet that is being read, and all below it. */
  function template(name: string): void {
    remark({ remark: 'files', name: `template ${name}` });
    const start = lines.findLastIndex(({ text }) => bullet.test(text));
    if (start < 0) return;
    const [{ text = '' } = {}] = lines.splice(start);
    const isBelow = (line: string): boolean => !line.trim() || indentOf(line) > indentOf(text);
    while (at + 1 < raw.length && isBelow(raw[at + 1] ?? '')) at++;
  }

  /** A block's property becomes its tags, or words at its end. */
  function property(line: string): boolean {
    const [, lead = '', key, value = ''] = propertyLine.exec(line) ?? [];
    if (!key) return false;
    if (lead.trim()) lines.push({ number: at + 1, text: lead.trimEnd() });
    const owner = lines.at(-1);
    const { text, ...marks } = plainInline(value, dialect, remark);
    if (key === 'template') template(value);
    else if (key === 'tags' && owner?.text.trim())
      owner.tags = [...(owner.tags ?? []), ...text.split(/,|\s(?=#)/)];
    else if (isAppProperty(key)) remark({ remark: 'columns', name: key });
    else if (!text) return true;
    // A block's own properties are indented below it.
    else if (!lead && owner && bullet.test(owner.text))
      lines.push({ number: at + 1, text: `- ${key}: ${text}`, ...marks });
    else if (!lead || !owner?.text.trim() || /^\s*(- )?#|^\s*(```|~~~|\|)/.test(owner.text)) {
      lines.push({ number: at + 1, text: `${lead}${key}: ${text}`, ...marks });
    } else {
      owner.text += `${/^\s*[-*+]$/.test(owner.text) ? '' : ';'} ${key}: ${text}`;
      owner.about = [...(owner.about ?? []), ...(marks.about ?? [])];
    }
    return true;
  }

  let isInList = false;
  /** Puts a blank line between a list and a line that only touches it. */
  function endList(line: string): void {
    const above = lines.at(-1)?.text ?? '';
    if (listMarker.test(line)) isInList = true;
    else if (isInList && /^\S/.test(line)) {
      isInList = !!above && continuesBullet(above, line, raw[at + 1] ?? '');
      if (above && !isInList) lines.push({ number: at + 1, text: '' });
    }
  }

  for (; at < raw.length; at++) {
    const line = raw[at] ?? '';
    if (fence(line) || (dialect.isWiki && (hiddenPart(line) || property(line)))) continue;
    const marked = line
      .replace(/^\u200b+/, '')
      .replace(htmlHeading, (_, depth, text) => `${'#'.repeat(Number(depth))} ${text}`)
      .replace(pastedMarker, (_, indent, marker = '-') => `${indent}${marker} `);
    const plain = dialect.isWiki ? plainInline(marked, dialect, remark) : { text: marked };
    endList(plain.text);
    lines.push({ number: at + 1, ...plain });
  }
  return lines;
}
