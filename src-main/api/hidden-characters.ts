// Stored text is kept as it was given. These make what cannot be seen in it visible, on its way to
// a model or a terminal.

/** England's, Scotland's and Wales's are spelled in tags. Any other flag may carry a message. */
const flag = String.raw`\p{RGI_Emoji_Tag_Sequence}`;
/** Models read tag characters, and data can be spelled in a run of variation selectors. */
const invisible = String.raw`[\u{E0000}-\u{E007F}]+|\p{Variation_Selector}{3,}`;
/** Terminals obey these. A carriage return with no line feed writes over the line. */
const control = String.raw`\r(?!\n)|[\p{Cc}--[\t\n\r]]`;
const hidden = new RegExp(`(${flag})|(${invisible})|${control}`, 'gv');

function controlPicture(character: string): string {
  const code = character.charCodeAt(0);
  return code < 0x20 ? String.fromCharCode(0x2400 + code) : `\\x${code.toString(16)}`;
}

export function revealHidden(text: string): string {
  return text.replace(hidden, (found, flag?: string, run?: string) => {
    if (!run) return flag ?? controlPicture(found);
    const { length } = [...run];
    return `[${length} hidden character${length === 1 ? '' : 's'}]`;
  });
}

/** The same for JSON text, by escapes, so that it still parses to the stored text. */
export function escapeHidden(json: string): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return json.replace(hidden, (found, flag?: string) => flag ?? found.replace(/[^]/g, escape));
}
