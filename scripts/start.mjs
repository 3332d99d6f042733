// `npm start`: the app, or with no display the windowless host and the config to paste.
import { spawn, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { hasDisplay } from './display.mjs';
import { startApp } from './electron.mjs';

const built = (name) => join(import.meta.dirname, '..', 'dist', name);

function startWindowless() {
  console.log('There is no display, so Inked runs without its window.\n');
  spawnSync(process.execPath, [built('inked.cjs'), 'connect'], { stdio: 'inherit' });
  return spawn(process.execPath, [built('host.cjs'), '--foreground'], { stdio: 'inherit' });
}

const child = hasDisplay() ? startApp(process.argv.slice(2)) : startWindowless();
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal));
child.on('exit', (code) => process.exit(code ?? 1));
