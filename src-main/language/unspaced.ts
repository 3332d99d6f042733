import { isStopWord } from './language.ts';
import type { Token } from './tokenizer.ts';
import { join } from './terms.ts';

export interface UnspacedWord {
  tokens: Token[];
  stop: boolean;
}

/** Korean particles and the commonest verb endings. */
const koreanEnding =
  /(?<=.)(?:(?:에서|에게|한테|으로|부터|까지|에|로)[는도]?|[은는이가을를의도와과만]|(?:[하했합한해]|[었았]|[입이인]|[는습])(?:습?니[다까]|[어에]?요|나요|가요?|[다는고어])?)$/;

let segmenter: Intl.Segmenter | undefined;

/**
 * ICU's dictionaries find the words of a run. They are used on queries alone, as they differ
 * between Node and Electron, which share one index.
 */
function segmented(text: string, run: Token[]): Token[][] {
  const start = run[0]?.start ?? 0;
  const written = text.slice(start, run.at(-1)?.end);
  segmenter ??= new Intl.Segmenter('und', { granularity: 'word' });
  const starts = new Set(Array.from(segmenter.segment(written), ({ index }) => start + index));
  return split(run, (_, token) => starts.has(token.start));
}

function split(tokens: Token[], isBoundary: (before: Token, token: Token) => boolean): Token[][] {
  const parts: Token[][] = [];
  for (const [at, token] of tokens.entries()) {
    if (at === 0 || isBoundary(tokens[at - 1] as Token, token)) parts.push([]);
    parts.at(-1)?.push(token);
  }
  return parts;
}

/** The words of a stretch without spaces. Each Han character counts as one. */
export function unspacedWords(text: string, group: Token[]): UnspacedWord[] {
  const runs = split(
    group,
    (before, token) => token.kind === 'ideograph' || token.kind !== before.kind,
  );
  return runs
    .flatMap((run) => {
      if (run[0]?.kind !== 'hangul') return run.length > 1 ? segmented(text, run) : [run];
      const ending = koreanEnding.exec(run.map((token) => token.text).join(''))?.[0] ?? '';
      return [run.slice(0, Math.max(1, run.length - ending.length))];
    })
    .map((tokens) => {
      const word = join(tokens);
      // A lone kana is a particle or an ending.
      return {
        tokens,
        stop: isStopWord(word, undefined) || (tokens[0]?.kind === 'sound' && word.length === 1),
      };
    });
}
