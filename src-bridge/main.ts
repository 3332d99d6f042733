#!/usr/bin/env node
// Each way to run is loaded only when it is asked for: a hook must not wait for the MCP SDK.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { messageOf } from '../src-main/api/errors.ts';
import { programFile, version } from '../src-main/platform/program.ts';
import type * as Cli from './cli/main.ts';

async function main(args: string[]): Promise<void> {
  const wantsHelp = args.includes('--help') || args.includes('-h');
  if (args[0] === 'hook' && !wantsHelp) return (await import('./hook.ts')).runHook(args.slice(1));

  await import('../src-main/platform/small-heap.ts');
  if (args[0] === '--version' || args[0] === '-v') {
    process.stdout.write(`${version}\n`);
  } else if (wantsHelp || (args[0] !== undefined && !args[0].startsWith('-'))) {
    const cli = programFile('cli.cjs');
    if (!existsSync(cli))
      throw new Error(
        'This copy of Inked holds the MCP server alone; install Inked to get its commands.',
      );
    void (createRequire(cli)(cli) as typeof Cli).runCommand(args);
  } else {
    const flags = (await import('./flags.ts')).parseBridgeFlags(args);
    (await import('./bridge.ts')).runBridge(flags);
  }
}

main(process.argv.slice(2)).catch((error: unknown) => {
  process.stderr.write(`${messageOf(error)}\n`);
  process.exitCode = 2;
});
