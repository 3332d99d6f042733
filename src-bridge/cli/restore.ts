import { resolve } from 'node:path';
import {
  announcingWidening,
  memoriesText,
  parse,
  print,
  UsageError,
  withHost,
  type Command,
} from './command.ts';

export const restoreCommand: Command = {
  usage: 'restore [FILE]',
  summary: 'Go back to a backup, keeping the store that it replaces.',
  details:
    'With no FILE, the last good backup; "inked backup --list" shows them all.\n' +
    'If the store is damaged, all that can be salvaged from it is added.',
  async run(args) {
    const [file] = parse(args, {}, 1).positionals;
    if (file === '') throw new UsageError('FILE is empty.');
    const path = file === undefined ? undefined : resolve(file);
    const { from, memories, salvaged, replaced } = await withHost((call) =>
      announcingWidening((widen) => call('backups.restore', { path, widen })),
    );
    print(from ? `Restored ${from}` : 'There was no good backup to restore.');
    if (salvaged) print(`Salvaged ${memoriesText(salvaged)} from the damaged store.`);
    print(`The store now holds ${memoriesText(memories)}.`);
    if (replaced) print(`The replaced store is kept as ${replaced}`);
  },
};
