#!/usr/bin/env node
import '../src-main/platform/small-heap.ts';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { messageOf } from '../src-main/api/errors.ts';
import { programFile, version } from '../src-main/platform/program.ts';
import { runBridge } from './bridge.ts';
import type * as Cli from './cli/main.ts';
import { parseBridgeFlags } from './flags.ts';

function main(args: string[]): void {
  const wantsHelp = args.includes('--help') || args.includes('-h');
  if (args[0] === '--version' || args[0] === '-v') {
    process.stdout.write(`${version}\n`);
  } else if (wantsHelp || (args[0] !== undefined && !args[0].startsWith('-'))) {
    // A file of its own, so that the bridge does not pay for the commands at each start.
    const cli = programFile('cli.cjs');
    if (!existsSync(cli))
      throw new Error(
        'This copy of Inked holds the MCP server alone; install Inked to get its commands.',
      );
    void (createRequire(cli)(cli) as typeof Cli).runCommand(args);
  } else {
    runBridge(parseBridgeFlags(args));
  }
}

try {
  main(process.argv.slice(2));
} catch (error) {
  process.stderr.write(`${messageOf(error)}\n`);
  process.exitCode = 2;
}
