import type { ModelRuntime } from '../models/runtime.ts';
import { understands } from './language.ts';
import { inOrder, type Ranked } from './ranking.ts';
import { bestPassage } from './text/index.ts';
import { within } from './waiting.ts';

/** A reranker's time grows with the text, so it reads only the likeliest part of a long memory. */
const excerptCharacters = 1200;
/** For the scores so far to arrive, once the reranker is told to stop. */
const graceMs = 300;
const rerankerWeight = 0.05;

function excerpt(query: string, { content, words, near }: Ranked): string {
  if (content.length <= excerptCharacters) return content;
  return near && (words?.coverage ?? 0) < 0.5
    ? content.slice(near.start, near.end)
    : content.slice(...bestPassage(content, query, excerptCharacters));
}

/** Reorders the first of `fused`, as many as the reranker can read in `ms`. */
export async function rerank(
  query: string,
  fused: Ranked[],
  models: ModelRuntime,
  ms: number,
): Promise<{ ranked: Ranked[]; note: string | null }> {
  const reranker = models.reranker();
  if (!reranker || !understands(reranker, query)) return { ranked: fused, note: models.note() };

  const asked = fused
    .slice(0, reranker.depth)
    .map((item) => ({ item, text: excerpt(query, item) }))
    .filter(({ item, text }) => item.score !== undefined && understands(reranker, text));
  if (asked.length < 2) return { ranked: fused, note: null };
  const signal = AbortSignal.timeout(Math.max(0, Math.round(ms - graceMs)));
  const texts = asked.map(({ text }) => text);
  const scores =
    (await within(ms, reranker.rerank(query, texts, { signal })).catch(() => [])) ?? [];

  const scoreOf = new Map(asked.map(({ item }, at) => [item.id, scores[at]]));
  const ranked = fused.map((item) => {
    const score = scoreOf.get(item.id);
    return {
      ...item,
      score: score === undefined ? undefined : (item.score ?? 0) + rerankerWeight * score,
    };
  });
  const cutShort = `The reranker had time for ${scores.length} of the best ${asked.length} results.`;
  return {
    ranked: inOrder(ranked),
    note: scores.length < asked.length ? (models.note() ?? cutShort) : null,
  };
}
