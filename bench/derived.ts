// Sets made from the given ones, for kinds of store that those do not show.
import { createHash } from 'node:crypto';
import type { DataSet } from './data.ts';

type Memory = DataSet['memories'][number];

const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex');

/** The same memories in an order that says nothing, as in a list that was sorted or merged. */
function shuffled({ name, memories, questions }: DataSet): DataSet {
  const keyed = memories.map((memory) => ({ memory, key: hashOf(memory.id) }));
  keyed.sort((a, b) => (a.key < b.key ? -1 : 1));
  return { name: `${name}-shuffled`, memories: keyed.map(({ memory }) => memory), questions };
}

const longTurns = 8;
/** Of each so many turns, the last `longTurns` become one message. */
const cycle = 32;

const speakerOf = ({ text }: Memory): string => text.split(':', 1)[0] ?? '';
const speakersOf = (turns: Memory[]): string[] => [...new Set(turns.map(speakerOf))];
const joined = (turns: Memory[]): string => turns.map(({ text }) => text).join(' ');

/** Another conversation's turns, as if these speakers had said them. */
function retold(turns: Memory[], speakers: string[]): Memory[] {
  const theirs = speakersOf(turns);
  const rename = (word: string): string => speakers[theirs.indexOf(word)] ?? word;
  return turns.map((turn) => ({ ...turn, text: turn.text.replace(/\p{L}+/gu, rename) }));
}

/**
 * Chats that mix short and long messages. A quarter of the turns are joined into long messages,
 * which can be answers. Every second short one is followed by a long one from another conversation,
 * which answers nothing but has the same names and the same kind of words.
 */
function mixed({ memories, questions }: DataSet): DataSet {
  const stores = [...Map.groupBy(memories, ({ store }) => store)];
  const holder = new Map<string, string>();
  const messages = stores.flatMap(([store, turns]) => {
    const foreign = stores.flatMap(([other, theirs]) =>
      other === store ? [] : retold(theirs, speakersOf(turns)),
    );
    return turns.flatMap((turn, at): Memory[] => {
      const place = (at % cycle) - (cycle - longTurns);
      if (place > 0) return [];
      if (place === 0) {
        const run = turns.slice(at, at + longTurns);
        for (const { id } of run) holder.set(id, turn.id);
        return [{ ...turn, text: joined(run) }];
      }
      const text = at % 2 ? joined(foreign.splice(0, longTurns)) : '';
      return text ? [turn, { id: `${turn.id}+`, store, text }] : [turn];
    });
  });
  return {
    name: 'locomo-mixed',
    memories: messages,
    questions: questions.map((question) => ({
      ...question,
      relevant: [...new Set(question.relevant.map((id) => holder.get(id) ?? id))],
    })),
  };
}

export function derivedFrom(set: DataSet): DataSet[] {
  if (set.name === 'locomo-facts') return [shuffled(set)];
  return set.name === 'locomo-turns' ? [mixed(set)] : [];
}
