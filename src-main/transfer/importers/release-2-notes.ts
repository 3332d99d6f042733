/**
 * How release 2.0.0 worded the memories of a note, so that importing it again finds them. Like a
 * migration, this must not follow later changes to the importers.
 */
import { blockStart, emptyTitle } from './context.ts';
import { listMarker } from './lists.ts';
import { blockTokens, boldLine, countLines, itemText, rowText } from './markdown-lexer.ts';

export interface OldBlock {
  line: number;
  text: string;
  headings: string[];
  isBullet: boolean;
}

export function oldContent({ headings, text }: Pick<OldBlock, 'headings' | 'text'>): string {
  const context = headings
    .map((heading) => heading.trim().replace(/:$/, ''))
    .filter((heading) => heading && !emptyTitle.test(heading))
    .join(' › ');
  if (!context || text.startsWith(`${context}:`)) return text;
  return `${context}:${blockStart.test(text) ? '\n' : ' '}${text}`;
}

function* oldBlocks(body: string, title: string): Iterable<OldBlock> {
  const tokens = blockTokens(body);
  let heading = { text: title, isBold: false, parent: '' };
  let leadIn = '';
  let next = 1;
  const block = (line: number, text: string, isBullet = false): OldBlock => {
    return {
      line,
      text,
      isBullet,
      headings: [heading.parent, heading.text, isBullet ? leadIn : ''],
    };
  };

  for (const [index, token] of tokens.entries()) {
    let line = next;
    next += countLines(token.raw);
    const raw = token.raw.replace(/^\n+/, '').trimEnd();
    const bold = token.type === 'paragraph' ? boldLine.exec(raw) : null;
    const following = tokens[index + (tokens[index + 1]?.type === 'space' ? 2 : 1)]?.type;
    if (token.type === 'space' || token.type === 'hr') continue;
    if (token.type === 'heading') {
      heading = { text: token.text, isBold: false, parent: title === token.text ? '' : title };
    } else if (bold && following && following !== 'heading' && !/[.!]\W*$/.test(raw)) {
      const parent = heading.isBold ? heading.parent : heading.text;
      heading = { text: bold[1] ?? bold[2] ?? '', isBold: true, parent };
    } else if (token.type === 'list') {
      for (const item of token.items) {
        yield block(line, itemText(item), true);
        line += Math.max(1, countLines(item.raw));
      }
    } else if (token.type === 'table') {
      for (const [row, cells] of token.rows.entries())
        yield block(line + 2 + row, rowText(token, cells));
    } else if (token.type !== 'paragraph') {
      yield block(line, leadIn ? `${leadIn}\n${raw}` : raw);
    } else if (
      raw.endsWith(':') &&
      (following === 'code' || (following === 'list' && raw.length <= 100))
    ) {
      leadIn = raw;
      continue;
    } else {
      for (const part of raw.split(/\n(?=\s{0,3}[•◦▪‣·●○■–—\uf0b7])/)) {
        yield block(line, part.replace(listMarker, '').trim());
        line += countLines(part) + 1;
      }
    }
    leadIn = '';
  }
}

/** Gives the memory that each line of a note was part of. */
export function oldMemories(
  body: string,
  title: unknown,
  word: (block: OldBlock) => string = oldContent,
): (line: number) => string | undefined {
  const byLine: string[] = [];
  for (const block of oldBlocks(body, typeof title === 'string' ? title : '')) {
    const content = word(block);
    for (let more = countLines(block.text); more >= 0; more--) byLine[block.line + more] = content;
  }
  return (line) => byLine[line];
}

export function oldBasicMemory(block: OldBlock, title: string): string {
  if (!block.isBullet) return oldContent(block);
  const [category] = /^\[(?![ xX-]\])[^[\]\n]{1,60}\] +(?=\S)/.exec(block.text) ?? [];
  const [link, verb = '', target] = /^([\w ]{1,60}) \[\[([^\]]+)\]\]/.exec(block.text) ?? [];
  if (link)
    return `${title} ${verb.replaceAll('_', ' ')} ${target}${block.text.slice(link.length)}`;
  if (!category) return oldContent(block);
  const text = block.text
    .slice(category.length)
    .replace(/(?: +#\p{L}[\p{L}\p{N}_/-]*){1,30}$/u, '');
  return oldContent({ ...block, text });
}
