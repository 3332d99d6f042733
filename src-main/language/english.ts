/** Each base with its irregular forms. Those that are also another word (left, saw, rose) are left out. */
const irregularList = `be:been,being begin:began,begun become:became break:broke,broken bring:brought build:built buy:bought catch:caught child:children choose:chose,chosen come:came die:dying,died dig:dug draw:drew,drawn drink:drank,drunk drive:drove,driven eat:ate,eaten fall:fell,fallen feed:fed feel:felt fight:fought find:found fly:flew,flown foot:feet forget:forgot,forgotten freeze:froze,frozen get:got,gotten give:gave,given go:goes,going,went,gone grow:grew,grown hang:hung hear:heard hide:hid,hidden hold:held keep:kept knife:knives know:knew,known lead:led learn:learnt lend:lent lose:lost make:made man:men mean:meant meet:met mouse:mice pay:paid person:people ride:rode,ridden run:ran say:said see:seen seek:sought sell:sold send:sent shelf:shelves shoot:shot show:shown sing:sang,sung sit:sat sleep:slept speak:spoke,spoken spend:spent stand:stood steal:stole,stolen swim:swam,swum take:took,taken teach:taught tell:told think:thought throw:threw,thrown tooth:teeth understand:understood use:used,using wake:woke,woken wear:wore,worn wife:wives win:won woman:women write:wrote,written`;

const irregularForms = new Map<string, string[]>();
const irregularBases = new Map<string, string>();
for (const entry of irregularList.split(' ')) {
  const [base = '', ...expansions] = entry.split(/[:,]/);
  irregularForms.set(base, expansions);
  for (const form of expansions) irregularBases.set(form, base);
}

/** They only look inflected. */
const invariable = new Set(
  'news series species evening morning wedding earring herring pudding ceiling during united windows'.split(
    ' ',
  ),
);

/** One syllable that ends in one vowel and one consonant, where a final e makes another word. */
const short = /^[^aeiou]*[aeiouy][^aeiouwxy]$/;

/**
 * What the inflections of a word share, and other words do not: hope, hopes and hoping give the
 * same, while hop does not, nor do universe and university. It also undoes Spanish and French plurals.
 */
export function uninflected(word: string): string {
  let base = irregularBases.get(word);
  if (!base) {
    // Most words are ruled out by their last letter, which is quicker to test than a pattern.
    const mayBeInflected = 'sdgey'.includes(word.at(-1) ?? '') && /^[a-z]{3,}$/.test(word);
    if (!mayBeInflected || invariable.has(word)) return word;
    base = word.length > 3 && /[^su]s$/.test(word) ? word.slice(0, -1) : word;
    if (invariable.has(base)) return base;
    const hasSuffix = base.endsWith('ed') || base.endsWith('ing');
    const stem = hasSuffix && /^(.*[aeiouy].*?)(?:(?<!e)ed|ing)$/.exec(base)?.[1];
    if (stem && stem.length > 2) {
      base = short.test(stem) ? `${stem}e` : stem.replace(/(?<=..)([bdgmnprt])\1$/, '$1');
    }
  }
  if (base.length > 3 && base.endsWith('e') && !short.test(base.slice(0, -1)))
    base = base.slice(0, -1);
  return base.endsWith('y') ? base.replace(/(?<=.[^aeiou])y$/, 'i') : base;
}

/** The forms of a word that may not start as it does. */
export function irregularFormsOf(word: string): string[] {
  const base =
    irregularBases.get(word) ??
    [
      word,
      word.replace(/s$/, ''),
      word.replace(/(.)\1?ing$/, '$1'),
      word.replace(/ing$/, 'e'),
    ].find((guess) => irregularForms.has(guess) && uninflected(guess) === uninflected(word));
  return base ? [base, `${base}s`, `${base}ing`, ...(irregularForms.get(base) ?? [])] : [];
}

/** Don't, dont and cannot all say "not". */
export const negations =
  'not cannot dont doesnt didnt isnt arent wasnt werent hasnt havent hadnt cant wont wouldnt shouldnt couldnt mustnt'.split(
    ' ',
  );
