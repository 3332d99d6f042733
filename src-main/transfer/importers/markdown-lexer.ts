import { Lexer, Tokenizer, type MarkedToken, type Tokens } from 'marked';

const afterQuote = /\n(?=[ \t]*(?:\n|$)| {0,3}(?:#{1,6}\s|[-*+] |1[.)] |```|~~~|---|\*\*\*|___))/;

class BlockTokenizer extends Tokenizer {
  /** Marked's own reads the whole quote again at each line that lacks its `>`. */
  override blockquote(source: string): Tokens.Blockquote | undefined {
    if (!/^ {0,3}>/.test(source)) return undefined;
    const raw = source.slice(0, afterQuote.exec(source)?.index);
    return { type: 'blockquote', raw, text: raw, tokens: [] };
  }

  /** Marked drops a repeated link definition. As a paragraph it keeps its text and its line. */
  override def(): undefined {
    return undefined;
  }
}

/** The blocks of a text. Spaces left at the ends of lines must not make a known memory a new one. */
export function blockTokens(text: string): MarkedToken[] {
  const lexer = new Lexer({ gfm: true, tokenizer: new BlockTokenizer() });
  return lexer.blockTokens(text.replace(/(?<![ \t])[ \t]+$/gm, ''), []) as MarkedToken[];
}

export const boldLine = /^(?:\*\*([^*\n]{1,100})\*\*|__([^_\n]{1,100})__):?$/;

export function countLines(text: string): number {
  let count = 0;
  for (let at = -1; (at = text.indexOf('\n', at + 1)) >= 0;) count++;
  return count;
}

export function itemText(item: Tokens.ListItem): string {
  const text = item.text.trim().replace(/^\[[ xX]\] +/, '');
  return text && item.task ? `${item.checked ? '[x]' : '[ ]'} ${text}` : text;
}

export function rowText(table: Tokens.Table, row: Tokens.TableCell[]): string {
  return row
    .map((cell, index) => cell.text && [table.header[index]?.text, cell.text].filter(Boolean))
    .flatMap((pair) => (pair ? [pair.join(': ')] : []))
    .join('; ');
}
