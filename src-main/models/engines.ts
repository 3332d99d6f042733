import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { nodePath } from '../platform/launcher.ts';
import type { Paths } from '../platform/paths.ts';
import { programFile } from '../platform/program.ts';
import type { EngineName, Model } from './catalogue.ts';

const packages: Record<EngineName, { name: string; version: string }> = {
  onnx: { name: '@huggingface/transformers', version: '4' },
  llama: { name: 'node-llama-cpp', version: '3' },
};

/** Outside the program, so that it outlasts an update and needs no administrator. */
function addedEngines(paths: Paths): string {
  return join(paths.home, 'engines');
}

/** Where the engine's package resolves from. The user's copy comes first, to replace a broken one. */
export function engineFolder(paths: Paths, engine: EngineName): string | null {
  const { name } = packages[engine];
  const holdsIt = (modules: string): boolean => existsSync(join(modules, name, 'package.json'));
  if (holdsIt(join(addedEngines(paths), 'node_modules'))) return addedEngines(paths);
  const searched = createRequire(programFile('model-process.cjs')).resolve.paths(name);
  return searched?.some(holdsIt) ? programFile('.') : null;
}

/** Both packages ship their binaries; their install scripts only fetch or build others. */
export function engineCommand(paths: Paths, engine: EngineName): string {
  const { name, version } = packages[engine];
  return `npm install --ignore-scripts --prefix "${addedEngines(paths)}" ${name}@${version}`;
}

/** Says how to add the model's engine, if it is missing. */
export function engineMissing(paths: Paths, { name, engine }: Model): string | null {
  if (engine === 'onnx' && process.platform === 'darwin' && process.arch === 'x64') {
    return `${name} runs on ONNX Runtime, which has no build for Intel Macs; use text search or a 4B model.`;
  }
  if (!engineFolder(paths, engine)) {
    return `${name} needs an engine that is not installed; add it with: ${engineCommand(paths, engine)}`;
  }
  if (engine === 'llama' && !nodePath()) {
    return `${name} is too large to run inside the app; install Node 22 or newer from https://nodejs.org.`;
  }
  return null;
}
