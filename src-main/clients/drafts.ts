import type { ConfigChange } from '../api/clients.ts';
import type { KnownClient } from './catalogue.ts';
import { readConfig } from './config-file.ts';
import { editConfig, parseConfig } from './config.ts';
import type { Edit, Table } from './edits.ts';

export interface ConfigFile {
  path: string;
  format: KnownClient['format'];
}

/** Edits to several files, kept in memory until all of them are known to work. */
export interface Drafts {
  text(file: ConfigFile): string;
  read(file: ConfigFile): Table;
  edit(file: ConfigFile, edit: Edit): void;
  /** Leaves the file with no text, which stands for its removal. */
  clear(file: ConfigFile): void;
  /** One for each file whose text has changed. */
  changes(): ConfigChange[];
}

export function openDrafts(...planned: ConfigChange[]): Drafts {
  const drafts = new Map(planned.map((change) => [change.path, { ...change }]));

  function draftOf({ path }: ConfigFile): ConfigChange {
    let draft = drafts.get(path);
    if (!draft) {
      const text = readConfig(path);
      drafts.set(path, (draft = { path, before: text, after: text, backupPath: null }));
    }
    return draft;
  }
  const text = (file: ConfigFile): string => draftOf(file).after;
  const read = (file: ConfigFile): Table => parseConfig(file.format, file.path, text(file));

  return {
    text,
    read,
    edit(file, edit) {
      const config = { path: file.path, text: text(file), data: read(file) };
      draftOf(file).after = editConfig(file.format, config, [edit]).after;
    },
    clear: (file) => void (draftOf(file).after = ''),
    changes: () => [...drafts.values()].filter(({ before, after }) => before !== after),
  };
}
