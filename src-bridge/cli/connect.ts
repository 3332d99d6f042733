import { structuredPatch } from 'diff';
import type { ClientRow, ConfigChange } from '../../src-main/api/clients.ts';
import { clientNamed, knownClients } from '../../src-main/clients/catalogue.ts';
import { writeConfig } from '../../src-main/clients/config-file.ts';
import {
  inspectConfig,
  planConnect,
  planDisconnect,
  snippetOf,
} from '../../src-main/clients/config.ts';
import { bridgeCommand, refreshLauncher } from '../../src-main/platform/launcher.ts';
import { dataPaths } from '../../src-main/platform/paths.ts';
import { parse, print, UsageError, type Command } from './command.ts';

const options = { 'dry-run': { type: 'boolean' } } as const;
const clientIds = knownClients.map(({ id }) => id).join(', ');
const details = `CLIENT is one of ${clientIds}.\n--dry-run shows the change without making it.`;

const stateWords: Record<ClientRow['configured'], string> = {
  yes: 'configured',
  no: 'not configured',
  original: 'runs the original Inked',
  outdated: 'runs another copy of Inked',
  unreadable: 'config unreadable',
};

function listClients(): void {
  const launch = bridgeCommand(dataPaths());
  for (const client of knownClients) {
    const { detected, configured, configPath, problem } = inspectConfig(client, launch);
    const state = detected ? `${stateWords[configured].padEnd(28)}${configPath}` : 'not found';
    print(`${client.id.padEnd(16)}${state}`);
    if (problem) print(`  ${problem}`);
  }
  print(
    '\nRun "inked connect CLIENT" to add Inked to one of these. For any other client, paste:\n',
  );
  print(snippetOf(launch));
}

/** Shows a change, then makes it. Returns false after a dry run. */
function carryOut(change: ConfigChange, dryRun = false): boolean {
  const { path, before, after } = change;
  print(path);
  // No unchanged lines: the entries around Inked's often hold API keys.
  for (const hunk of structuredPatch(path, path, before, after, '', '', { context: 0 }).hunks) {
    print(`@@ line ${hunk.newStart}`);
    for (const line of hunk.lines) if (!line.startsWith('\\')) print(line.trimEnd());
  }
  if (dryRun) {
    print('\nNothing was changed. Run it without --dry-run to make this change.');
    return false;
  }
  const { backupPath } = writeConfig(change);
  print(backupPath ? `\nThe old file is kept as ${backupPath}` : '');
  return true;
}

export const connectCommand: Command = {
  usage: 'connect [CLIENT] [--dry-run]',
  summary: "Add Inked to a client's config, or list the clients",
  details,
  async run(args) {
    const { values, positionals } = parse(args, options);
    refreshLauncher(dataPaths());
    if (!positionals.length) return listClients();
    const client = clientNamed(positionals.join(' '));
    const launch = bridgeCommand(dataPaths());
    const { detected } = inspectConfig(client, launch);
    const change = planConnect(client, launch);
    if (change.after === change.before) {
      print(`${client.name} already has Inked in ${change.path}`);
    } else if (carryOut(change, values['dry-run'])) {
      print(
        detected
          ? `Added Inked to ${client.name}. Quit it and start it again to load Inked.`
          : `Added Inked, but found no sign of ${client.name} itself. It loads Inked once installed.`,
      );
    }
    const { problem } = inspectConfig(client, launch);
    if (problem) print(problem);
  },
};

export const disconnectCommand: Command = {
  usage: 'disconnect CLIENT [--dry-run]',
  summary: "Remove Inked from a client's config",
  details,
  async run(args) {
    const { values, positionals } = parse(args, options);
    if (!positionals.length) throw new UsageError(`Name the client: one of ${clientIds}.`);
    const client = clientNamed(positionals.join(' '));
    const change = planDisconnect(client);
    if (change.after === change.before) {
      print(`${client.name} has no entry of Inked in ${change.path}`);
    } else if (carryOut(change, values['dry-run'])) {
      print(`Removed Inked from ${client.name}, from its next start. Your memories are kept.`);
    }
  },
};
