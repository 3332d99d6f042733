import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { dataPaths, type Paths } from './paths.ts';
import { programFile } from './program.ts';

export interface BridgeCommand {
  command: string;
  args: string[];
  env?: Record<string, string>;
}

/** A real Node, never Electron. `npm start` names its own in INKED_NODE. */
export function nodePath(): string | null {
  if (!process.versions.electron) return process.execPath;
  const name = process.platform === 'win32' ? 'node.exe' : 'node';
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
  return [process.env.INKED_NODE ?? '', ...onPath].find((path) => existsSync(path)) ?? null;
}

/** What a client's config runs. Desktop clients see no shell, so paths are absolute. */
export function bridgeCommand(paths: Paths): BridgeCommand {
  const env = {
    ...(paths.home !== dataPaths({}).home && { INKED_HOME: paths.home }),
    ...(paths.models !== join(paths.home, 'models') && { INKED_MODELS: paths.models }),
  };
  return {
    command: nodePath() ?? 'node',
    args: [programFile('inked.cjs')],
    ...(Object.keys(env).length > 0 && { env }),
  };
}
