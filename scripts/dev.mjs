// `npm run dev`: the page reloads as it is edited, and the app restarts when its own code is.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { join } from 'node:path';
import { createServer } from 'vite';
import { hasDisplay } from './display.mjs';
import { startApp } from './electron.mjs';

if (!hasDisplay()) {
  console.error('"npm run dev" needs a display; "npm start" runs without one.');
  process.exit(1);
}

const root = join(import.meta.dirname, '..');
const server = await createServer({
  configFile: join(root, 'vite.config.ts'),
  server: { host: '127.0.0.1' },
});
await server.listen();
const env = {
  INKED_DEV_SERVER: server.resolvedUrls.local[0].replace(/\/$/, ''),
  // Code under development stays away from real memories, unless it is pointed at them.
  INKED_HOME: process.env.INKED_HOME ?? join(root, '.runtime', 'dev-home'),
};
console.log(`Memories are in ${env.INKED_HOME}.`);

let app = null;
const leave = () => process.exit(0);

async function restart() {
  if (app) {
    app.off('exit', leave).kill();
    await once(app, 'exit');
  }
  const built = spawnSync('vite build', { cwd: root, stdio: 'inherit', shell: true }).status === 0;
  app = built ? startApp(process.argv.slice(2), env).on('exit', leave) : null;
}

let queue = restart();
let timer;
for (const folder of ['src-main', 'src-bridge']) {
  watch(join(root, folder), { recursive: true }, () => {
    clearTimeout(timer);
    timer = setTimeout(() => (queue = queue.then(restart)), 200);
  });
}
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => (app ? app.kill() : leave()));
