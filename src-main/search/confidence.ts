import type { Plan } from './text/plan.ts';
import type { Strength } from './text/strength.ts';
import type { Hit } from './types.ts';

/** A whole prompt has many words beside its subject, so more rare words make up for less coverage. */
function isSureByWords({ coverage, rareTerms }: Strength, { topic }: Plan): boolean {
  if (coverage >= 0.75) return rareTerms >= 1 || topic.length !== 1;
  return rareTerms >= 2 && coverage >= 0.8 / rareTerms ** 1.5;
}

/**
 * How far a match can be trusted. `meaning` is its cosine, rescaled so that 0 is where the model
 * stops calling a text unrelated and 1 is the same text.
 */
export function judge(
  strength: Strength,
  plan: Plan,
  meaning = -1,
): Pick<Hit, 'weak' | 'confident'> {
  const { coverage, identified, stranger } = strength;
  const isSure = identified || isSureByWords(strength, plan) || (!stranger && meaning >= 0.45);
  const answers = coverage > 0.55 || meaning >= 0.3 || (coverage >= 0.3 && meaning >= 0.2);
  return {
    weak: !isSure && (stranger || !answers),
    // "Yes" and "continue" ask for nothing.
    confident: isSure && (identified || !plan.isOneWord),
  };
}

export function wordHit(hit: Strength & { id: number }, plan: Plan): Hit {
  return { id: hit.id, by: 'words', ...judge(hit, plan) };
}
