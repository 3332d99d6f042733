import { clientsWithHooks } from '../../src-main/clients/automatic-catalogue.ts';
import { runHook } from '../hook.ts';
import type { Command } from './command.ts';

/** For the help. `main.ts` runs the hook itself, so that no prompt waits for the commands to load. */
export const hookCommand: Command = {
  usage: 'hook CLIENT [--home FOLDER] [--models FOLDER]',
  summary: 'Give a client its memories; "connect --automatic" makes the client run this.',
  details: `CLIENT is one of ${clientsWithHooks.join(', ')}.
It reads the client's hook JSON on standard input, prints context JSON or nothing, and always exits
with 0. --home and --models stand for INKED_HOME and INKED_MODELS.`,
  run: runHook,
};
