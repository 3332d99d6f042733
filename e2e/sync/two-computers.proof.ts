// Two windowless hosts, driven by the command and by MCP clients, over each real medium.
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dataPaths } from '../../src-main/platform/paths.ts';
import { folderMedium } from '../../src-main/sync/media/folder.ts';
import { decrypted } from '../../src-main/sync/testing/devices.ts';
import { connectToHost } from '../../src-main/wire/connect.ts';
import { createComputer, expect, idsIn } from '../support/fixture.ts';
import { test as base } from './servers.ts';

const test = base.extend({
  computers: async ({}, use) => {
    const both = [createComputer(), createComputer()];
    await use(both);
    await Promise.all(both.map((one) => one.dispose()));
  },
});

const patience = { timeout: 120_000, intervals: [500] };
const filesIn = (folder) => globSync('Inked Sync/*/*.age', { cwd: folder }).sort();

async function person(computer, side) {
  const client = await computer.client();
  const sync = (args = [], options = {}) => computer.run(['sync', ...args], options);
  return {
    ...computer,
    ...client,
    side,
    sync,
    enter: (how, input, env) => sync([how, side.target], { input, env: { ...side.env, ...env } }),
    /** As the window does it, since no command erases. */
    async erase(id) {
      const paths = dataPaths({ INKED_HOME: computer.data });
      const host = await connectToHost(paths, { kind: 'cli', name: 'cli' });
      await host.call('memories.erase', { ids: [id], fromBackups: true }).finally(host.close);
    },
    idOf: async (words) => idsIn(await client.read(words))[0],
    /** Every memory with all its versions, as an export has them. */
    exported: async () => (await computer.run(['export'])).stdout,
    texts: async () =>
      [...(await client.read('ALL')).matchAll(/^\(ID: .*?\) (.*)/gm)].map((m) => m[1]).sort(),
  };
}

for (const kind of ['syncthing', 's3', 'webdav']) {
  test(`${kind}: two computers join, edit apart, erase and come to rest`, async ({
    servers,
    computers,
  }) => {
    const server = await servers[kind]();
    const [laptop, desk] = await Promise.all(computers.map((c, at) => person(c, server.sides[at])));
    const both = [laptop, desk];

    /** Rounds on both, until `look` gives `wanted` on each. */
    const settle = (look, wanted) =>
      expect
        .poll(async () => {
          for (const one of both) await one.sync();
          return Promise.all(both.map(look));
        }, patience)
        .toEqual([wanted, wanted]);

    await laptop.save('Takes 10 mg of the blue pills', { about: 'medication', kind: 'profile' });
    await laptop.save('Keeps bees');
    await desk.save('Keeps bees');
    await desk.save('The door code is zebra4711');
    const started = await laptop.enter('start');
    expect(started.code, started.stderr).toBe(0);
    const key = started.stdout.trim();

    await test.step('the second joins, and keeps what it had', async () => {
      await expect
        .poll(() => filesIn(desk.side.folder), patience)
        .toEqual(filesIn(laptop.side.folder));
      if (desk.side.secret) {
        const refused = await desk.enter('join', key, { [desk.side.secret]: 'wrong' });
        expect(refused).toMatchObject({ code: 1, stderr: expect.stringMatching(/refused the/) });
      }
      expect(await desk.enter('join', `${key}\n`)).toMatchObject({ code: 0 });
      await settle(
        (one) => one.texts(),
        ['Keeps bees', 'Takes 10 mg of the blue pills', 'The door code is zebra4711'],
      );
      expect(await desk.read('medication')).toContain('blue pills');
    });

    await test.step('two edits of one text, made apart, are both kept', async () => {
      await server.stop();
      for (const [one, dose] of [
        [laptop, 15],
        [desk, 20],
      ]) {
        const content = `Takes ${dose} mg of the blue pills`;
        await one.write({ sTool: 'UPDATE', id: await one.idOf('blue pills'), content });
      }
      if (kind !== 'syncthing') expect((await desk.sync()).stderr).toMatch(/cannot reach/);
      await server.start();
      await settle(
        async (one) => [...new Set((await one.exported()).match(/\d+ mg/g))].sort(),
        ['10 mg', '15 mg', '20 mg'],
      );
      expect(await laptop.texts()).toEqual(await desk.texts());
    });

    await test.step('erased text leaves both computers and every pack', async () => {
      const inPacks = (one) => decrypted({ key, medium: folderMedium({ path: one.side.folder }) });
      expect(await inPacks(laptop)).toContain('zebra4711');
      const id = await laptop.idOf('door code');
      await laptop.write({ sTool: 'DELETE', id });
      await laptop.erase(id);
      await settle(
        async (one) => /zebra4711/.test((await one.exported()) + (await inPacks(one))),
        false,
      );
    });

    await test.step('rounds stop writing, and no file gives a secret away', async () => {
      await settle(
        (one) => filesIn(one.side.folder).join() === filesIn(laptop.side.folder).join(),
        true,
      );
      const before = filesIn(laptop.side.folder);
      for (const one of [...both, ...both]) expect((await one.sync()).code).toBe(0);
      for (const one of both) expect(filesIn(one.side.folder)).toEqual(before);

      const secrets = [key, desk.side.env[desk.side.secret]].filter(Boolean);
      await desk.run(['backup']);
      const holding = globSync('**', { cwd: desk.data, withFileTypes: true })
        .filter((file) => file.isFile())
        .filter((file) =>
          secrets.some((s) => readFileSync(join(file.parentPath, file.name)).includes(s)),
        );
      expect(holding.map(({ name }) => name)).toEqual(['sync-key.json']);
      for (const name of before) {
        expect(readFileSync(join(desk.side.folder, name), 'latin1')).not.toMatch(/bees|pills/);
      }
    });
  });
}
