import type { Fields } from '../api/memories.ts';

/** What the indexes use of a memory beside its text. */
export type Labels = Partial<Pick<Fields, 'about' | 'tags' | 'project' | 'kind' | 'date'>>;

/** The words that a memory is also found by. */
export function labelText({ about, tags = [], project }: Labels): string {
  return [about, ...tags, project].filter(Boolean).join(', ');
}

/** The first phrase of `about` is the topic. */
export const topicOf = (about: string): string => about.split(',')[0] ?? '';
