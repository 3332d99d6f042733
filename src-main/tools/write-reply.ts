// A reply is made from the receipt and the store as it stands, so that a retry gets one too.
import { limits } from '../api/limits.ts';
import type { Memory } from '../api/memories.ts';
import { nameKey } from '../db/fields.ts';
import { getMemories, passesFilter } from '../db/queries.ts';
import { predecessorsOf, successorOf } from '../db/timeline.ts';
import { showsSecret } from '../language/secrets.ts';
import type { Receipt } from '../memories/receipts.ts';
import type { Search } from '../search/search.ts';
import type { WriteArguments } from './arguments.ts';
import { briefEntry } from './entries.ts';
import { hintLines } from './hint.ts';
import { shownName } from './names.ts';
import { newProjectNote } from './project-notes.ts';
import { filterWithin, maySee, type View } from './scope.ts';
import type { Outcome } from './write.ts';

const entriesShown = 10;

const secretWarning =
  'Warning: this looks like a secret, such as a password or a key. Memories are not encrypted, so tell the user, and DELETE it unless they want it kept. The briefing and hooks leave it out.';

/** `ids` is `ID: 12`, or several of those. */
function sentence(outcome: Outcome, ids: string, several: boolean): string {
  const [it, is, s, them] = several ? ['they', 'are', '', 'them'] : ['it', 'is', 's', 'it'];
  return {
    saved: `Saved as ${ids}`,
    exists: `Already saved as ${ids}`,
    labelled: `Already saved as ${ids} (the labels that it lacked were added)`,
    updated: `Updated ${ids}`,
    unchanged: `Nothing to change in ${ids}`,
    trashed: `Deleted ${ids} (${it} stay${s} in the trash for ${limits.trashDays} days; RESTORE brings ${them} back)`,
    'in-trash': `Already deleted ${ids} (${it} ${is} in the trash)`,
    restored: `Restored ${ids}`,
    'current-again': `Restored ${ids} (${it} ${is} current again)`,
    'not-in-trash': `Nothing to restore: ${ids} ${is} not in the trash`,
  }[outcome];
}

function leftAsItWas(memory: Memory, args: WriteArguments): string[] {
  const { tags = [], pinned = memory.pinned } = args;
  const has = memory.tags.map(nameKey);
  if (pinned !== memory.pinned || tags.some((tag) => !has.includes(nameKey(tag)))) {
    return ['Its tags and pin were left as they are; use UPDATE to change them.'];
  }
  const differs = (['kind', 'date'] as const).some((key) => args[key] && args[key] !== memory[key]);
  return differs ? ['Its kind and date were left as they are; use UPDATE to change them.'] : [];
}

function headed(view: View, heading: string, memories: Memory[]): string[] {
  const shown = memories.slice(0, entriesShown);
  return shown.length ? [heading, ...shown.map((memory) => briefEntry(view, memory))] : [];
}

function replacedBy(view: View, memory: Memory): Memory[] {
  const filter = filterWithin(view.scope);
  return predecessorsOf(view.db, memory).filter(({ id }) => passesFilter(view.db, id, filter));
}

async function details(
  view: View,
  search: Search,
  args: WriteArguments,
  outcome: Outcome,
  memories: [Memory, ...Memory[]],
): Promise<string[]> {
  const [memory] = memories;
  const entries = (): string[] => headed(view, '', memories);
  const replaced = headed(view, 'It replaces:', args.replaces ? replacedBy(view, memory) : []);
  const note = (): string => newProjectNote(view, args.project, memories.length) ?? '';
  // A strict limit chooses the project of a memory that names none.
  const placed =
    !args.project && memory.project && !maySee(view.scope, null)
      ? `It is in the project ${shownName(memory.project)}.`
      : '';
  switch (outcome) {
    case 'saved':
      return [
        placed,
        ...(args.replaces ? replaced : await hintLines(view, search, memory)),
        note(),
      ];
    case 'exists':
    case 'labelled':
      return [...leftAsItWas(memory, args), ...replaced];
    case 'updated':
    case 'unchanged':
      return [...replaced, memory.replacedBy ? briefEntry(view, memory) : '', note()];
    case 'trashed': {
      const filter = filterWithin(view.scope);
      const left = memories
        .flatMap((one) => replacedBy(view, one))
        .filter((old) => !successorOf(view.db, old, filter));
      const heading = 'What it replaced stays former; RESTORE that if it is true again:';
      return [...entries(), ...headed(view, heading, left)];
    }
    case 'restored':
    case 'current-again':
      return entries();
    default:
      return [];
  }
}

export async function writeReply(
  view: View,
  search: Search,
  args: WriteArguments,
  { outcome, id }: Receipt<Outcome>,
): Promise<string> {
  const ids = args.sTool !== 'NEW' && args.ids.length > 1 ? args.ids : [id];
  const first = sentence(outcome, ids.map((one) => `ID: ${one}`).join(', '), ids.length > 1);
  const [memory, ...others] = getMemories(view.db, ids).filter(({ project }) =>
    maySee(view.scope, project),
  );
  const rest = memory ? await details(view, search, args, outcome, [memory, ...others]) : [];
  const hasText =
    (args.content ?? args.tags) !== undefined && (args.sTool === 'NEW' || args.sTool === 'UPDATE');
  const warning = hasText && memory && showsSecret(memory) && secretWarning;
  return [first, warning, ...rest].filter(Boolean).join('\n');
}
