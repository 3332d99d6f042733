import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { conversationClients, type ConversationFormat } from '../api/conversations.ts';
import { escapeHidden } from '../api/hidden-characters.ts';
import { InkedError } from '../api/errors.ts';
import { column, scalar, sql, type Db } from '../db/handle.ts';
import { writeExportFile } from '../platform/export-file.ts';
import type { Paths } from '../platform/paths.ts';
import { realPath } from './sources.ts';
import { getConversation, getMessages, type InFolder } from './queries.ts';
import { exportMark } from './readers/inked-export.ts';
import type { Part } from './readers/reader.ts';

const iso = (time: number): string => new Date(time).toISOString();

/** A conversation as a reader would give it. */
export function wholeConversation(db: Db, id: number): Part {
  const own = 'SELECT key, client, title, cwd AS folder FROM conversations WHERE id = ?';
  const keyed = 'SELECT key FROM messages WHERE conversation = ? ORDER BY number';
  const keys = column<string>(db, keyed, id);
  const messages = getMessages(db, id, 1, Infinity).map(({ number, ...message }) => ({
    key: keys[number - 1] as string,
    ...message,
  }));
  return { ...(sql<Part>(db, own).get(id) as Part), messages };
}

/** A list with one conversation a line, which `inkedExport` reads back. */
function* asJson(db: Db, ids: number[]): Generator<string> {
  yield '[';
  for (const id of ids) {
    const whole = wholeConversation(db, id);
    const messages = whole.messages.map((message) => ({ ...message, at: iso(message.at ?? 0) }));
    const record = { format: exportMark, version: 1, ...whole, messages };
    yield `${id === ids[0] ? '' : ','}\n${escapeHidden(JSON.stringify(record))}`;
  }
  yield '\n]\n';
}

/** Each message is a quotation, so that its own headings cannot pose as another message. */
function* asMarkdown(db: Db, ids: number[]): Generator<string> {
  for (const id of ids) {
    const { title, client } = getConversation(db, id) as InFolder;
    yield `# ${title}\n\nConversation c${id}, with ${conversationClients[client]}\n\n`;
    for (const { speaker, at, text } of getMessages(db, id, 1, Infinity)) {
      const time = iso(at).slice(0, 16).replace('T', ' ');
      yield `**${speaker}**, ${time} UTC\n\n> ${text.replaceAll('\n', '\n> ')}\n\n`;
    }
  }
}

const isExportStart = (text: string): boolean => text.startsWith(`[\n{"format":"${exportMark}"`);

/** Gives the number of conversations once the file is on disk. */
export function exportAll(
  db: Db,
  paths: Paths,
  format: ConversationFormat,
  path: string,
): Promise<number> {
  if (scalar(db, 'SELECT 1 FROM files WHERE path IN (?, ?)', path, realPath(path))) {
    throw new InkedError(
      'forbidden',
      `Inked reads conversations from ${path}; export to another name.`,
    );
  }
  const ids = column(db, 'SELECT id FROM conversations ORDER BY started_at, id');
  return writeExportFile(paths, path, isExportStart, async (draft) => {
    const pieces = (format === 'json' ? asJson : asMarkdown)(db, ids);
    await pipeline(pieces, createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true }));
    return ids.length;
  });
}
