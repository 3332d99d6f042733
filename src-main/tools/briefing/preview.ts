import type { Result } from '../../api/operations.ts';
import { getMemories } from '../../db/queries.ts';
import { toRow } from '../../memories/rows.ts';
import type { View } from '../scope.ts';
import { countTokens } from '../tokens.ts';
import { briefing, whyNeverShown } from './briefing.ts';

const leftListed = 50;

export const refused = (refusal: 'paused' | 'blocked'): Result<'memories.briefing'> => ({
  ...{ text: '', bytes: 0, tokens: 0 },
  ...{ shown: [], left: [], leftCount: 0, refusal },
});

/** The briefing as the window shows it, with what was left out and why. */
export function previewBriefing(view: View): Result<'memories.briefing'> {
  const { text, ids, left, leftCount } = briefing(view);
  return {
    text,
    bytes: Buffer.byteLength(text),
    tokens: countTokens(text),
    shown: getMemories(view.db, ids).map((memory) => toRow(memory)),
    left: getMemories(view.db, left.slice(0, leftListed)).flatMap((memory) => {
      const why = whyNeverShown(memory) ?? 'room';
      return why === 'past' ? [] : { memory: toRow(memory), why };
    }),
    leftCount,
    refusal: null,
  };
}
