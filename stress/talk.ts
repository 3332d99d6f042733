// What a client does beside its tool calls: it runs its hook, and writes a transcript that Inked follows.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { messageOf } from '../src-main/api/errors.ts';
import {
  claudeCodeRecords,
  jsonLines,
  writeTranscript,
} from '../src-main/conversations/testing/transcripts.ts';
import type { Site } from './site.ts';
import type { Tally } from './user.ts';

export interface Talk {
  /** Adds a message to the transcript, and gives a word that only it has. */
  say(): Promise<string>;
  /** Gives a fault, or null. */
  hook(prompt: string): Promise<string | null>;
}

export function createTalk(site: Site, name: string, tally: Tally): Talk {
  const cwd = join(site.folder, name);
  const path = writeTranscript(site.home, 'claude-code', [], { id: name, cwd });
  const said: string[] = [];
  tally.said.set(cwd, said);
  return {
    async say() {
      const word = `yx${name}${said.length}`;
      said.push(`We spoke of ${word}.`);
      // In two writes, so that Inked sometimes meets a torn line.
      const line = jsonLines(claudeCodeRecords(said.slice(-1), { id: name, cwd }));
      appendFileSync(path, line.slice(0, 100));
      await sleep(50);
      appendFileSync(path, line.slice(100));
      return word;
    },
    async hook(prompt) {
      const event = { hook_event_name: 'UserPromptSubmit', session_id: name, cwd, prompt };
      try {
        const output = await site.piped(JSON.stringify(event), ['hook', 'claude-code']);
        tally.hooks.push(!!output && !!JSON.parse(output).hookSpecificOutput.additionalContext);
        return null;
      } catch (error) {
        return `A hook failed: ${messageOf(error)}`;
      }
    },
  };
}

const erasedWord = 'zanzibar';

/** Erases a conversation now and then, so that kills also fall into the replacing of the database. */
export async function keepErasing(site: Site, signal: AbortSignal): Promise<string[]> {
  for (let round = 0; !signal.aborted; round++) {
    const cwd = join(site.folder, `private-${round}`);
    writeTranscript(site.home, 'claude-code', [`About ${erasedWord}`], { cwd });
    await sleep(8000);
    const exclude = (): Promise<string> => site.inked('conversations', 'exclude', cwd);
    // A command that a kill cuts off says so, and the user runs it again.
    let done = exclude();
    for (let tries = 0; tries < 10; tries++) done = done.catch(exclude);
    const fault = await done.then(() => null, messageOf);
    if (fault) return [fault];
  }
  return [];
}

/** Read straight from the file, each conversation is exactly what was said in it. */
export function conversationFaults({ paths }: Site, { said, hooks }: Tally): string[] {
  const db = new Database(paths.conversations, { readonly: true });
  const integrity = db.prepare<[], string>('PRAGMA integrity_check').pluck().all();
  const kept = db
    .prepare<[string], string>(
      `SELECT text FROM conversations AS c JOIN passages ON conversation = c.id
       WHERE cwd = ? ORDER BY number`,
    )
    .pluck();
  const wrong = [...said].filter(([cwd, texts]) => String(kept.all(cwd)) !== String(texts));
  db.close();
  const files = [paths.conversations, `${paths.conversations}-wal`].filter(existsSync);
  return [
    ...integrity.filter((line) => line !== 'ok'),
    ...wrong.map(([cwd]) => `The conversation in ${cwd} is not what was said`),
    ...files
      .filter((file) => readFileSync(file).includes(erasedWord))
      .map((file) => `${file} holds erased text`),
    ...(hooks.includes(true) ? [] : ['No hook gave any context']),
  ];
}
