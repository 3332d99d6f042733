import type { Plan } from './text/plan.ts';
import type { Strength } from './text/strength.ts';
import type { Hit } from './types.ts';

/**
 * How far a match can be trusted. `meaning` is its cosine, rescaled so that 0 is where the model
 * stops calling a text unrelated and 1 is the same text.
 */
export function judge(
  { coverage, exact, rareTerms, stranger }: Strength,
  { topic }: Plan,
  meaning = -1,
): Pick<Hit, 'weak' | 'confident'> {
  const answers =
    exact || coverage >= 0.5 || meaning >= 0.25 || (coverage >= 0.3 && meaning >= 0.1);
  const weak = stranger || !answers;
  // A whole prompt has many words beside its subject, so a few rare ones may be all that can match.
  const byWords =
    (coverage >= 0.75 && (rareTerms >= 1 || topic.length !== 1)) ||
    (coverage >= 0.35 && rareTerms >= 2) ||
    (coverage >= 0.1 && rareTerms >= 3 && (meaning !== -1) === meaning >= 0);
  return { weak: weak && !byWords, confident: byWords || (!weak && (exact || meaning >= 0.45)) };
}

export function wordHit(hit: Strength & { id: number }, plan: Plan): Hit {
  return { id: hit.id, by: 'words', ...judge(hit, plan) };
}
