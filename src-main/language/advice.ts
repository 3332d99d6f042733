// Rules of thumb for English and Spanish. A request for advice seldom shares a word with the
// preference that should shape the answer: "Suggest a restaurant", "Can't stand seafood".
import { fold } from './fold.ts';
import { tenseOf } from './tense.ts';

const judged = 300;

const advice =
  /\b(?:recommend|suggest|advice|advise|recom[ie]+nd|sugier|suger|aconsej|consejo)[a-z]*\b/;

const preference =
  /\b(?:prefer[a-z]*|(?:dis)?likes|dislike|(?:i|we|not|don.t|doesn.t) (?:like|enjoy|eat|drink)|(?:love|enjoy)s|(?:hate|avoid)s?|can(?:.t|not) stand|favou?rite|allergic|prefier[a-z]*|gustan?|encantan?|odi[ao]|evit[ao]|favorit[oa]s?|alergic[oa])\b/;

/** "What did Ana recommend?" asks for a memory, and so does the bare word. */
export function asksForAdvice(query: string): boolean {
  const start = query.slice(0, judged);
  return /\S\s+\S+\s+\S/.test(start) && advice.test(fold(start)) && tenseOf(start) !== 'past';
}

export const statesPreference = (text: string): boolean =>
  preference.test(fold(text.slice(0, judged)));
