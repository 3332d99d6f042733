import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { refreshLauncher } from '../src-main/platform/launcher.ts';
import { dataPaths } from '../src-main/platform/paths.ts';
import { expect, packaged, test } from './support/fixture.ts';

// The packaged app would point the launcher at its own, working Node. The stand-in is a script.
if (!packaged && process.platform !== 'win32') {
  test('the window and doctor tell of a launcher that fails, until it is mended', async ({
    inked,
  }) => {
    const resources = join(inked.home, 'Inked.app', 'Contents', 'Resources');
    function program(name, script) {
      mkdirSync(dirname(join(resources, name)), { recursive: true });
      writeFileSync(join(resources, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    }
    for (const name of ['inked', 'node/bin/node', 'dist/host.cjs']) program(name, 'kill -9 $$');
    refreshLauncher(dataPaths({ INKED_HOME: inked.data }), resources);
    expect((await inked.run(['doctor'])).stdout).toMatch(/PROBLEM +Launcher +Clients cannot start/);

    const { app, page } = await inked.launch();
    const notice = page.getByText('Clients cannot start Inked');
    await expect(notice).toBeVisible();
    expect((await inked.run(['doctor'])).stdout.match(/Clients cannot start/g)).toHaveLength(1);
    program('inked', 'exit 0');
    await app.evaluate(({ app }) => app.emit('browser-window-focus'));
    await expect(notice).toBeHidden();
  });
}
