import {
  conversationClients,
  isFollowedClient,
  type Quotation,
} from '../../src-main/api/conversations.ts';
import { go } from '../lib/navigation.svelte.ts';
import { common } from '../lib/words.ts';

/** It outlives the view, so that coming back finds things as they were left. */
class Browsing {
  query = $state('');
  atSources = $state(false);
}

export const browsing = new Browsing();

export function showConversations(query: string): void {
  [browsing.query, browsing.atSources] = [query, false];
  go('conversations');
}

export const keyOf = ({ conversation, number }: Quotation): string =>
  `${conversation.id}-${number}`;

export const speakerName = (
  speaker: Quotation['speaker'],
  { client }: Quotation['conversation'],
): string => (speaker === 'user' ? common.you : conversationClients[client]);

export const sourceName = (source: string): string =>
  isFollowedClient(source) ? conversationClients[source] : source.replace(/^.*[\\/](?=.)/s, '');
