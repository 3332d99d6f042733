// What a client's hooks add to a conversation: the briefing once, then a few memories now and then.
import { hookQueries, type HookCall, type hookOperations } from '../api/hook.ts';
import type { Memory } from '../api/memories.ts';
import type { Filter } from '../db/filter.ts';
import { getMemories, listIds } from '../db/queries.ts';
import { holdsSecret } from '../language/secrets.ts';
import { recordRead } from '../memories/recalls.ts';
import type { Environment, Feature } from '../platform/environment.ts';
import { holdingEveryWord } from '../search/text/every-word.ts';
import { briefEntry } from './entries.ts';
import { openHookState, type Conversation } from './hook-state.ts';
import { briefingNote, fits, matchesNote } from './hook-text.ts';
import { filterWithin } from './scope.ts';
import { admit, type Gate, type StoreParts } from './tools.ts';

const maxMatches = 3;

/** Notes what an event means for the model's context, and says whether the briefing is due now. */
function follow(conversation: Conversation, { event, missed, compactions }: HookCall): boolean {
  const compacted = (compactions ?? 0) > (conversation.compactions ?? compactions ?? 0);
  if (compactions !== undefined) conversation.compactions = compactions;
  const isLost =
    event === 'restart' ||
    event === 'compacting' ||
    compacted ||
    missed ||
    (event === 'start' && conversation.briefing === 'none') ||
    (event === 'partial-resume' && conversation.briefing !== 'given-with-prompt');
  if (isLost) {
    conversation.briefing = 'due';
    conversation.given = [];
  }
  return conversation.briefing === 'due' && event !== 'compacting' && event !== 'partial-resume';
}

export function createHook(
  env: Environment,
  { db, takeOver }: StoreParts,
  gate: Gate,
): Feature<typeof hookOperations> {
  const state = openHookState(env);

  function fitting(ids: number[], note: (lines: string[]) => string): Memory[] {
    const kept: Memory[] = [];
    for (const memory of getMemories(db, ids)) {
      if (holdsSecret(memory.content)) continue;
      if (
        !fits(
          note([...kept, memory].map((one) => briefEntry({ db, scope: null, project: null }, one))),
        )
      )
        break;
      kept.push(memory);
    }
    return kept;
  }

  return {
    handlers: {
      async 'tools.hook'(call, caller) {
        const filter: Filter = filterWithin(admit(gate, caller, false));
        await takeOver.catchUp();
        const conversation = state.of(call.conversation && `${caller.name} ${call.conversation}`);
        const isBriefing = follow(conversation, call);
        const note = isBriefing ? (lines: string[]) => briefingNote(lines.join('\n')) : matchesNote;
        const found = isBriefing
          ? listIds(db, filter, { limit: 200 })
          : holdingEveryWord(db, call.prompt ?? '', filter, maxMatches);
        const memories = fitting(
          found.filter((id) => !conversation.given.includes(id)),
          note,
        );
        if (isBriefing) {
          conversation.briefing = call.event === 'prompt' ? 'given-with-prompt' : 'given-at-start';
        }
        if (!memories.length) return '';
        const results = memories.map(({ id }) => id);
        conversation.given.push(...results);
        const detail = isBriefing ? hookQueries.briefing : hookQueries.prompt;
        recordRead(db, { client: caller.name, detail, results }, env.log);
        return note(memories.map((one) => briefEntry({ db, scope: null, project: null }, one)));
      },
    },
    close: state.save,
  };
}
