import { release } from 'node:os';
import type { Model } from './catalogue.ts';

export interface System {
  platform: string;
  arch: string;
  /** The kernel's version. */
  release: string;
}

export function thisSystem(): System {
  return { platform: process.platform, arch: process.arch, release: release() };
}

/**
 * Where sqlite-vec, which every model needs, has a build. For a Mac, the oldest macOS that its
 * binaries and the engines' name in their headers.
 */
const builds: Record<string, { macOs?: number }> = {
  'linux-x64': {},
  'linux-arm64': {},
  'win32-x64': {},
  'darwin-arm64': { macOs: 14 },
  'darwin-x64': { macOs: 15 },
};

/** Up to macOS 15, which is Darwin 24. Later ones are numbered higher still. */
const darwinAhead = 9;

/** Says why the model's engine, or the index of its vectors, cannot run on a system. */
export function systemProblem({ name, engine }: Model, system: System): string | null {
  const id = `${system.platform}-${system.arch}`;
  const build = builds[id];
  if (!build) {
    return id === 'win32-arm64'
      ? 'Search by meaning has no build for Windows on Arm; search by words works as usual.'
      : `Search by meaning has no build for this system (${id}); search by words works as usual.`;
  }
  if (build.macOs && Number.parseInt(system.release) - darwinAhead < build.macOs) {
    return `Search by meaning needs macOS ${build.macOs} or newer on this Mac; search by words works as usual.`;
  }
  if (engine === 'onnx' && id === 'darwin-x64') {
    return `${name} runs on ONNX Runtime, which has no build for Intel Macs; use text search or a 4B model.`;
  }
  return null;
}
