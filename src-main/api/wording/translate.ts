import { clientWording } from './clients.ts';
import { conversationWording } from './conversations.ts';
import { leadingTo, type Entry, type Remedy } from './entry.ts';
import { hostWording } from './host.ts';
import { memoryWording } from './memories.ts';
import { modelWording } from './models.ts';
import { storageWording } from './storage.ts';
import { syncMediaWording } from './sync-media.ts';
import { syncWording } from './sync.ts';
import { transferWording } from './transfer.ts';

export type Language = 'en' | 'es';

export interface Translated {
  text: string;
  remedy?: Remedy;
}

export const wording: Record<string, Entry> = {
  ...hostWording,
  ...memoryWording,
  ...storageWording,
  ...clientWording,
  ...modelWording,
  ...transferWording,
  ...leadingTo('sync', { ...syncWording, ...syncMediaWording }),
  ...conversationWording,
};

/** A terminal command, a flag, or an error code of SQLite or the system. */
export const jargon =
  /"inked [a-z]|\bnpm install\b|\bxattr\b|(^|\s)--[a-z]|SQLite|SQLITE_|\bE(NO|ACC|PERM|EXIST|ROFS|BUSY|IO\b)/;

const unexpected = {
  en: 'Something went wrong; try again, and restart Inked if it goes on.',
  es: 'Algo salió mal; reinténtalo y, si sigue igual, reinicia Inked.',
};

/** The values that turn `shape` into `text`, or null if none do. */
export function valuesIn(text: string, shape: string): string[] | null {
  const [first = '', ...parts] = shape.split('{}');
  const last = parts.pop();
  if (last === undefined) return text === shape ? [] : null;
  if (!text.startsWith(first) || !text.slice(first.length).endsWith(last)) return null;
  let rest = text.slice(first.length, text.length - last.length);
  const values: string[] = [];
  for (const part of parts) {
    const at = rest.indexOf(part);
    if (at < 0) return null;
    values.push(rest.slice(0, at));
    rest = rest.slice(at + part.length);
  }
  return [...values, rest];
}

/** The most particular first: those that start with words of their own, then the longest. */
const shapes = Object.keys(wording).sort(
  (a, b) => Number(a.startsWith('{}')) - Number(b.startsWith('{}')) || b.length - a.length,
);

function whole(message: string, language: Language): Translated | null {
  for (const shape of shapes) {
    const values = valuesIn(message, shape);
    const entry = wording[shape];
    if (!values || !entry) continue;
    const { en, es, remedy: own } = typeof entry === 'string' ? { es: entry } : entry;
    let [remedy, slot] = [own, 0];
    // With no English of its own, a value is a message wherever the Spanish takes it for one.
    const asHost = (): string =>
      shape.replaceAll('{}', () => (es.includes(`{${slot}*}`) ? `{${slot++}*}` : `{${slot++}}`));
    const template = language === 'es' ? es : (en ?? asHost());
    const text = template.replace(/\{(\d)(\*?)\}/g, (_, at: string, nested: string) => {
      const value = values[Number(at)] ?? '';
      if (!nested) return value;
      const inner = translate(value, language);
      remedy ??= inner.remedy;
      return inner.text;
    });
    return { text, remedy };
  }
  return null;
}

/** The host may join several messages with a space. */
function known(message: string, language: Language): Translated | null {
  for (const { index } of [...message.matchAll(/\. /g)].slice(0, 4)) {
    const first = whole(message.slice(0, index + 1), language);
    const rest = first && known(message.slice(index + 2), language);
    if (rest) return { text: `${first.text} ${rest.text}`, remedy: first.remedy ?? rest.remedy };
  }
  return whole(message, language);
}

/**
 * One of the host's messages, as the window says it. They are matched as text because they cross
 * processes and are kept in files as text, and clients get them unchanged. A test keeps the list
 * complete, so an unknown one is a name, or a library's own words. Null stands for any other fault.
 */
export function translate(message: string | null, language: Language): Translated {
  if (message === null) return { text: unexpected[language] };
  return (
    known(message, language) ?? { text: jargon.test(message) ? unexpected[language] : message }
  );
}
