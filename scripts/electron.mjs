import { spawn } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';

/** Starts the built app from this clone. */
export function startApp(args, env = {}) {
  // Chromium refuses to run its sandbox as root. Everybody else keeps it.
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const electron = createRequire(import.meta.url)('electron');
  return spawn(electron, [join(import.meta.dirname, '..'), ...asRoot, ...args], {
    stdio: 'inherit',
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined, INKED_NODE: process.execPath, ...env },
  });
}
