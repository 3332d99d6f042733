import type { MarkedToken, Tokens } from 'marked';
import { emptyTitle } from './context.ts';
import { introducesList, longestHeading, sentenceEnd } from './lists.ts';
import { blockTokens, boldLine, countLines, itemText, rowText } from './markdown-lexer.ts';
import { statementsOf } from './statements.ts';

/** A bullet with its sub-bullets, a statement, a table row, a code block or a lone heading. */
export interface Block {
  /** Counted from 0. */
  line: number;
  text: string;
  /** Every heading above it, outermost first. */
  headings: string[];
  /** A comment, and a table's column with nothing in it, are left out and reported. */
  kind: 'bullet' | 'other' | 'comments' | 'columns';
}

interface Heading {
  line: number;
  text: string;
  depth: number;
  /** Some block carries it. */
  isUsed: boolean;
}

const detailsDepth = 7;
const boldDepth = 8;
const italicDepth = 9;
const leadInDepth = 10;
const detailsStart =
  /^<details(?: open)?>\s*<summary>(?:<(?:b|strong)>)?([^<>]+)(?:<\/(?:b|strong)>)?<\/summary>$/i;
/** Claude's summaries part their sections with lines such as `*Recent months*`. */
const italicLine = /^([*_])(\p{L}[^*_\n]{0,39})\1:?$/u;

function clipped(text: string): string {
  return text.length > longestHeading ? `${text.slice(0, longestHeading)}…` : text;
}

/** Assistants write `1. Ana` above bullets without indenting them. */
function numberedTitle(token: MarkedToken, next: MarkedToken | undefined): string | undefined {
  if (token.type !== 'list' || !token.ordered || next?.type !== 'list' || next.ordered) return;
  const [item, other] = token.items;
  const text = item && !other ? itemText(item).replace(boldLine, '$1$2') : '';
  return introducesList(text, true) ? text : undefined;
}

/** Divides Markdown into blocks that each know the headings above them. */
export function markdownBlocks(markdown: string): Block[] {
  const blocks: Block[] = [];
  const open: Heading[] = [];
  let hasNumberedTitles = false;

  function add(line: number, text: string, kind: Block['kind'] = 'other'): void {
    if (kind === 'bullet' || kind === 'other') for (const heading of open) heading.isUsed = true;
    blocks.push({ line, text, kind, headings: open.map((heading) => heading.text) });
  }

  /** Closes the innermost headings while `ends` says so. One with nothing below it is a block. */
  function close(ends: (heading: Heading) => boolean): void {
    for (let last; (last = open.at(-1)) && ends(last);) {
      open.pop();
      if (!last.isUsed && !emptyTitle.test(last.text)) add(last.line, last.text);
    }
  }

  /** `floor` is how many headings belong to the bullets around this one, and stay open. */
  function heading(line: number, text: string, depth: number, floor: number): void {
    close((last) => open.length > floor && last.depth >= depth);
    if (!text) return;
    const isLong = text.length > longestHeading;
    if (isLong) add(line, text);
    open.push({ line, text: clipped(text), depth, isUsed: isLong });
  }

  /** `Text` above `---` is a heading to Markdown, but people draw that rule between facts. */
  function underlined(
    line: number,
    token: Tokens.Heading,
    next: MarkedToken | undefined,
    floor: number,
  ): void {
    const [, rule = ''] = /\n *([-=]+)\s*$/.exec(token.raw) ?? [];
    const isTitleLike = introducesList(token.text, true);
    const isUnderline = rule.startsWith('=') || rule.length > 3;
    if (isUnderline && !token.text.includes('\n') && !sentenceEnd.test(token.text)) {
      return heading(line, token.text, token.depth, floor);
    }
    const isAlsoHeading = isTitleLike && next?.type === 'list';
    if (isAlsoHeading) heading(line, '', token.depth, floor);
    paragraph(line, token.text, undefined, false, floor);
    if (isAlsoHeading) open.push({ line, text: token.text, depth: token.depth, isUsed: true });
  }

  /** Gives the words that lead into the code block after it, if any. */
  function paragraph(
    line: number,
    raw: string,
    next: MarkedToken | undefined,
    touchesNext: boolean,
    floor: number,
  ): string {
    const statements = statementsOf(raw);
    for (const [at, { text, offset }] of statements.entries()) {
      const isLast = at === statements.length - 1;
      const [, ...bold] = boldLine.exec(text) ?? [];
      const [, , italic] = italicLine.exec(text) ?? [];
      const hasMore = !isLast || (next !== undefined && next.type !== 'heading');
      if (bold.length && hasMore && !sentenceEnd.test(text)) {
        heading(line + offset, bold.join(''), boldDepth, floor);
      } else if (italic && hasMore && !sentenceEnd.test(text)) {
        heading(line + offset, italic, italicDepth, floor);
      } else if (isLast && next?.type === 'code' && text.endsWith(':')) {
        return `${text}\n`;
      } else if (
        isLast &&
        (next?.type === 'list' || next?.type === 'table') &&
        introducesList(text, touchesNext && !at)
      ) {
        heading(line + offset, text, leadInDepth, floor);
      } else add(line + offset, text);
    }
    return '';
  }

  function list(line: number, { items }: Tokens.List, floor: number): void {
    for (const item of items) {
      const [first, ...rest] = item.tokens as MarkedToken[];
      // In an outline, as Logseq writes them, headings are bullets too.
      if (first?.type === 'heading' && first.raw.startsWith('#')) {
        heading(line, first.text, first.depth, floor);
        const around = open.length;
        read(line + countLines(first.raw), rest, around);
        if (rest.some(({ type }) => type !== 'space'))
          close(() => open.length >= around && open.length > floor);
      } else if (/^[-*+]\n/.test(item.raw) && item.tokens.some(({ type }) => type === 'list')) {
        read(line, item.tokens as MarkedToken[], open.length);
      } else {
        const whole = itemText(item);
        const text = whole.includes('```') ? whole : whole.replace(/\n *[-*+](?=\n|$)/g, '');
        if (text) add(line, text, 'bullet');
      }
      line += Math.max(1, countLines(item.raw));
    }
  }

  function table(line: number, token: Tokens.Table): void {
    const lines = token.raw.trim().split('\n');
    for (const [at, { text }] of token.header.entries()) {
      if (text && !token.rows.some((row) => row[at]?.text)) add(line, text, 'columns');
    }
    for (const [row, cells] of token.rows.entries()) {
      // Markdown drops the cells that have no column.
      const all = (lines[row + 2] ?? '').replace(/^\s*\||\|\s*$/g, '').split(/(?<!\\)\|/);
      const extra = all.slice(cells.length).map((cell) => cell.trim());
      const text = [rowText(token, cells), ...extra].filter(Boolean).join('; ');
      if (text) add(line + 2 + row, text);
    }
  }

  function read(start: number, tokens: MarkedToken[], floor: number): void {
    let following = start;
    let leadIn = '';
    for (const [index, token] of tokens.entries()) {
      const line = following;
      following += countLines(token.raw);
      if (token.type === 'space' || token.type === 'hr' || token.type === 'checkbox') continue;
      const raw = token.raw.replace(/^\n+/, '').trimEnd();
      const touchesNext = tokens[index + 1]?.type !== 'space';
      const next = tokens[index + (touchesNext ? 1 : 2)];
      if (token.type === 'paragraph' || token.type === 'text' || token.type === 'blockquote') {
        leadIn = paragraph(line, raw, next, touchesNext, floor);
        continue;
      }
      const title = numberedTitle(token, next);
      if (title && (hasNumberedTitles || tokens[index - 1]?.type !== 'list')) {
        hasNumberedTitles = true;
        heading(line, title, leadInDepth, floor);
        continue;
      }
      const [, summary] = detailsStart.exec(raw) ?? [];
      if (summary || raw === '</details>') {
        heading(line, summary?.trim() ?? '', detailsDepth, floor);
      } else if (token.type === 'heading') {
        if (/^ *#/.test(raw)) heading(line, token.text, token.depth, floor);
        else underlined(line, token, next, floor);
      } else if (token.type === 'list') list(line, token, floor);
      else if (token.type === 'table') table(line, token);
      else if (token.type === 'code' && !leadIn && /^(\t| {4})\s*[-*+] /.test(raw)) {
        // Logseq indents a first heading's bullets, which Markdown takes for code.
        const around = open.length;
        read(line, blockTokens(token.text), around);
        if (tokens[index - 1]?.type === 'heading')
          close(() => open.length >= around && open.length > floor);
      } else if (raw) {
        const isComment = /^\s*<!--/.test(raw) && raw.indexOf('-->') === raw.length - 3;
        add(line, leadIn + raw, isComment ? 'comments' : 'other');
      }
      leadIn = '';
      close((last) => open.length > floor && last.depth === leadInDepth);
    }
  }

  read(0, blockTokens(markdown), 0);
  close(() => true);
  return blocks;
}
