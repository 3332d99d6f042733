// Runs a command on the display, or on a virtual one where there is none.
import { spawnSync } from 'node:child_process';
import { hasDisplay } from './display.mjs';

const virtual = ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1920x1200x24'];
const [command, ...args] = [...(hasDisplay() ? [] : virtual), ...process.argv.slice(2)];
const { status, error } = spawnSync(command, args, {
  stdio: 'inherit',
  shell: process.platform === 'win32',
});
if (error) console.error(`Could not run ${command}: ${error.message}`);
process.exit(status ?? 1);
