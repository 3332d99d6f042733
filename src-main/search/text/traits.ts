// What sort of thing a memory is, indexed as terms so that ranking need not read its text.
import { statesPreference } from '../../language/advice.ts';
import { isEpisode, tellsOfChange } from '../../language/tense.ts';
import { wordsOf } from '../../language/words.ts';
import { topicOf, type Labels } from '../labels.ts';

/** A small thing that was once done, such as "Fixed a typo". It stays true, and is seldom asked for. */
export function isLogEntry(content: string, { kind, date }: Labels): boolean {
  return (kind ?? 'note') === 'note' && !date && isEpisode(content) && !tellsOfChange(content);
}

export const logTerm = '@log';
export const preferenceTerm = '@preference';

/** Shared by the log entries that open with the same verb. */
export function seriesTerm(content: string): string {
  const words = wordsOf(content.slice(0, 40), true);
  return `${logTerm}:${words.find(({ stop, base }) => !stop && base !== 'user')?.base ?? ''}`;
}

/** Shared by the memories whose `about` opens with the same phrase. */
export function topicTerm(about: string): string {
  const words = wordsOf(topicOf(about), true).filter(({ stop }) => !stop);
  return `@topic:${words
    .map(({ base }) => base)
    .sort()
    .join('_')}`;
}

export function traitTerms(content: string, labels: Labels): string[] {
  const terms = labels.about ? [topicTerm(labels.about)] : [];
  if (isLogEntry(content, labels)) terms.push(logTerm, seriesTerm(content));
  else if (labels.kind === 'preference' || statesPreference(content)) terms.push(preferenceTerm);
  return terms;
}
