import type { Backup } from '../../src-main/api/backups.ts';
import { memoriesText, parse, print, withHost, type Command } from './command.ts';

/** In the user's own time zone, as 2026-03-02 14:05. */
export const timeText = (at: number): string => new Date(at).toLocaleString('sv').slice(0, 16);

function row({ at, reason, memories, path }: Backup): string {
  return `${timeText(at)}  ${reason.padEnd(9)}  ${memoriesText(memories).padStart(16)}  ${path}`;
}

export const backupCommand: Command = {
  usage: 'backup [--list]',
  summary: 'Make a verified backup now, or list the backups.',
  async run(args) {
    const { values } = parse(args, { list: { type: 'boolean' } }, 0);
    await withHost(async (call) => {
      if (values.list) {
        const { backups } = await call('backups.list', {});
        return print(backups.map(row).join('\n') || 'There is no backup yet.');
      }
      const { memories, path } = await call('backups.create', {});
      print(`Backed up ${memoriesText(memories)} to ${path}`);
    });
  },
};
