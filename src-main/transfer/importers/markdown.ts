import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Lexer, type MarkedToken, type Tokens } from 'marked';
import { fieldsOf, splitFrontMatter } from './front-matter.ts';
import type { Importer } from './importer.ts';
import { listMarker, withContext } from './lists.ts';

export interface Block {
  line: number;
  /** With its headings before it. */
  content: string;
  text: string;
  headings: string[];
  isBullet: boolean;
}

const boldLine = /^(?:\*\*([^*\n]{1,100})\*\*|__([^_\n]{1,100})__):?$/;
const boldDepth = 7;

/** Spaces that an editor left at the ends of lines must not make a known memory a new one. */
function withoutPadding(text: string): string {
  return text.replace(/(?<![ \t])[ \t]+$/gm, '');
}

function countLines(text: string): number {
  let count = 0;
  for (let at = -1; (at = text.indexOf('\n', at + 1)) >= 0;) count++;
  return count;
}

/** Markdown knows three bullets, and a word processor has more. */
function* linesOrParagraph(text: string): Iterable<{ text: string; offset: number }> {
  let offset = 0;
  for (const part of text.split(/\n(?=\s{0,3}[•◦▪‣·●○■–—\uf0b7])/)) {
    yield { text: part.replace(listMarker, ''), offset };
    offset += countLines(part) + 1;
  }
}

function rowText(table: Tokens.Table, row: Tokens.TableCell[]): string {
  return row
    .map((cell, index) => cell.text && [table.header[index]?.text, cell.text].filter(Boolean))
    .flatMap((pair) => (pair ? [pair.join(': ')] : []))
    .join('; ');
}

/** Every bullet, paragraph, table row and code block, under its nearest heading. */
export function* readMarkdown(body: string, title = ''): Iterable<Block> {
  const tokens = new Lexer({ gfm: true }).blockTokens(withoutPadding(body), []) as MarkedToken[];
  let heading = { text: title, depth: 0, parent: '' };
  /** A paragraph such as "To release:", which belongs to the list or the code after it. */
  let leadIn: string | null = null;
  let next = 1;

  const block = (line: number, text: string, isBullet = false): Block => {
    const headings = [heading.parent, heading.text, isBullet ? (leadIn ?? '') : ''];
    return { line, text, headings, isBullet, content: withContext(headings, text) };
  };

  for (const [index, token] of tokens.entries()) {
    const line = next;
    next += countLines(token.raw);
    const raw = token.raw.replace(/^\n+/, '').trimEnd();
    const bold = token.type === 'paragraph' ? boldLine.exec(raw) : null;
    const following = tokens[index + (tokens[index + 1]?.type === 'space' ? 2 : 1)];
    if (token.type === 'space' || token.type === 'hr') continue;
    if (token.type === 'heading') {
      heading = { text: token.text, depth: token.depth, parent: title === token.text ? '' : title };
    } else if (bold && following && following.type !== 'heading' && !/[.!]\W*$/.test(raw)) {
      const parent = heading.depth === boldDepth ? heading.parent : heading.text;
      heading = { text: bold[1] ?? bold[2] ?? '', depth: boldDepth, parent };
    } else if (token.type === 'list') {
      let itemLine = line;
      for (const item of token.items) {
        const text = item.text.trim().replace(/^\[[ xX]\] +/, '');
        const box = item.task ? (item.checked ? '[x] ' : '[ ] ') : '';
        if (text) yield block(itemLine, box + text, true);
        itemLine += Math.max(1, countLines(item.raw));
      }
    } else if (token.type === 'table') {
      for (const [row, cells] of token.rows.entries()) {
        const text = rowText(token, cells);
        if (text) yield block(line + 2 + row, text);
      }
    } else if (token.type === 'code') {
      yield leadIn ? block(line, `${leadIn}\n${raw}`) : block(line, raw);
    } else if (
      token.type === 'paragraph' &&
      raw.endsWith(':') &&
      (following?.type === 'code' || (following?.type === 'list' && raw.length <= 100))
    ) {
      leadIn = raw;
      continue;
    } else if (token.type === 'paragraph') {
      for (const { text, offset } of linesOrParagraph(raw)) {
        if (text.trim()) yield block(line + offset, text.trim());
      }
    } else if (raw && !/^<!--[^]*-->$/.test(raw)) {
      yield block(line, raw);
    }
    leadIn = null;
  }
}

/** Instructions at the top of a repository are about that repository. */
function repositoryOf(path: string | null): string | null {
  if (!path || !/^(claude|agents|gemini)(\.local)?\.md$/i.test(basename(path))) return null;
  const folder = dirname(path);
  const isRepository = !basename(folder).startsWith('.') && existsSync(join(folder, '.git'));
  return isRepository ? basename(folder) : null;
}

export const markdown: Importer = {
  name: 'Markdown',
  recognises: ({ name, text }) =>
    /\.(md|markdown|mdx|mdc)$/i.test(name) ||
    /^(#{1,6} +\S|```|~~~|\*\*[^*\n]+\*\*:?$|\|[ :]*---)/m.test(text) ||
    splitFrontMatter(text).body !== text,
  *read({ text, path }) {
    const { matter, body } = splitFrontMatter(text);
    const fields = fieldsOf(matter);
    const project = fields.project ?? repositoryOf(path);
    const title = typeof matter.title === 'string' ? matter.title : '';
    for (const { line, content } of readMarkdown(body, title)) {
      yield { ...fields, project, line, content };
    }
  },
};
