import type { Db } from '../../db/handle.ts';
import { idOf } from './keys.ts';
import { inflection } from '../../language/likeness.ts';
import { keyIn, postingsOf, type Postings } from './postings.ts';
import type { Clue, Query } from '../../language/query.ts';
import { formsInStore } from './vocabulary.ts';

/** The memories that hold one form of a clue. */
export interface Holders {
  term: string;
  keys: Postings;
  /** How much the form counts for the clue, from 0 to 1. */
  likeness: number;
  /** Its score in a memory of average length that holds it once. */
  worth: number;
}

/** What the index holds for one clue. */
export interface Evidence {
  clue: Clue;
  forms: Holders[];
  /** The clue's weight times its rarity. */
  worth: number;
}

/** The memories that are in all of the lists but for `missing` of them. */
function inMost(lists: Postings[], missing: number): Postings {
  const sorted = lists.toSorted((a, b) => a.length - b.length);
  const found = sorted.slice(0, missing + 1).flatMap((keys, at) =>
    [...keys].filter((key) => {
      const id = idOf(key);
      let lacking = 0;
      return sorted.every((other, otherAt) => {
        if (otherAt === at) return true;
        // One that an earlier list holds was found there.
        return keyIn(other, id) === undefined ? ++lacking <= missing : otherAt > at;
      });
    }),
  );
  return Float64Array.from(found).sort();
}

export function gatherEvidence(db: Db, { clues, language }: Query, memories: number): Evidence[] {
  const rarity = (holders: number): number =>
    Math.log(1 + (Math.max(0, memories - holders) + 0.5) / (holders + 0.5));

  function holdersOf(clue: Clue): Omit<Holders, 'worth'>[] {
    const { term, match } = clue;
    if (!Array.isArray(match)) {
      return formsInStore(db, clue, language).map(([form, likeness]) => ({
        term: form,
        keys: postingsOf(db, form, memories),
        likeness,
      }));
    }
    const lists = [...new Set(match)].map((pair) => postingsOf(db, pair, memories));
    const keys = inMost(lists, 0);
    if (keys.length || lists.length < 4) return [{ term, keys, likeness: 1 }];
    // One wrong character spoils two pairs.
    return [{ term, keys: inMost(lists, lists.length < 6 ? 1 : 2), likeness: 0.6 }];
  }

  return clues.map((clue) => {
    const found = holdersOf(clue).filter((form) => form.keys.length);
    // A rare form of a common word is no rare clue, so a form counts those at least as close.
    const holders = (likeness: number): number =>
      found.reduce(
        (sum, form) =>
          sum + (form.likeness >= Math.min(likeness, inflection) ? form.keys.length : 0),
        0,
      );
    const forms = found.map(({ term, keys, likeness }) => {
      return { term, keys, likeness, worth: clue.weight * likeness * rarity(holders(likeness)) };
    });
    return {
      clue,
      forms,
      worth: clue.weight * rarity(Math.max(1, holders(found[0]?.likeness ?? 1))),
    };
  });
}
