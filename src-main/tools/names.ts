import { revealHidden } from '../api/hidden-characters.ts';

/**
 * A project or a tag as a reply shows it. An ordinary name, such as `Acme (old)`, is shown as it
 * is, so that a model can give it back. One that could end a heading, start another or add a mark
 * such as "pinned" to it is put in quotes, and loses its parentheses.
 */
export function shownName(name: string): string {
  const text = revealHidden(name.replace(/\s+/g, ' '));
  // Full-width punctuation reads the same to a model.
  const plain = text.normalize('NFKC').replace(/\p{Cf}/gu, '');
  const unpaired = /[()]/.test(plain.replace(/\([^()]*\)/g, ''));
  if (unpaired || /\bID ?:|\( ?Conversation\b/i.test(plain)) {
    const harmless = plain.replaceAll('(', '[').replaceAll(')', ']').replaceAll(',', ';');
    return JSON.stringify(harmless.replace(/\b(ID) ?:/gi, '$1'));
  }
  return /[,"]/.test(plain) ? JSON.stringify(text) : text;
}
