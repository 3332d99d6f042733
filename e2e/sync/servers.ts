// The real programs that carry sync's files. Each listens on loopback alone.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { networkInterfaces, tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test as base } from '@playwright/test';

const prefix = join(tmpdir(), `inked-test-cache-${process.getuid?.()}`, 'sync-servers');
const program = (name) => join(prefix, 'bin', name);

export function installServers() {
  if (existsSync(program('rclone')) && existsSync(program('syncthing'))) return;
  const channel = ['--override-channels', '-c', 'conda-forge'];
  const args = ['create', '-y', '-q', '-p', prefix, ...channel, 'rclone', 'syncthing=2'];
  execFileSync('micromamba', args, { stdio: 'inherit' });
}

let nextPort = 20_000;

const syncthingConfig = (own, all) => `<configuration version="51">
  <folder id="inked" path="${own.folder}" fsWatcherEnabled="false" rescanIntervalS="1">
    ${all.map(({ id }) => `<device id="${id}"></device>`).join('')}
    <minDiskFree unit="%">0</minDiskFree>
  </folder>
  ${all.map(({ id, port }) => `<device id="${id}"><address>tcp://127.0.0.1:${port}</address></device>`).join('')}
  <gui enabled="false"></gui>
  <options>
    <listenAddress>tcp://127.0.0.1:${own.port}</listenAddress>
    <globalAnnounceEnabled>false</globalAnnounceEnabled>
    <localAnnounceEnabled>false</localAnnounceEnabled>
    <relaysEnabled>false</relaysEnabled>
    <natEnabled>false</natEnabled>
    <stunKeepaliveStartS>0</stunKeepaliveStartS>
    <autoUpgradeIntervalH>0</autoUpgradeIntervalH>
    <urAccepted>-1</urAccepted>
    <crashReportingEnabled>false</crashReportingEnabled>
    <reconnectionIntervalS>5</reconnectionIntervalS>
    <setLowPriority>false</setLowPriority>
    <minHomeDiskFree unit="%">0</minHomeDiskFree>
  </options>
</configuration>`;

/**
 * Each server gives `sides`, the target, environment and folder on disk that each of two computers
 * has, and `stop` and `start`, which take it away and bring it back.
 */
function createServers(scratch, running) {
  const env = { HOME: scratch, PATH: process.env.PATH };
  const folder = (...names) => {
    const path = join(mkdtempSync(join(scratch, 'server-')), ...names);
    mkdirSync(path, { recursive: true });
    return path;
  };

  async function serve(sides, commands) {
    let children = [];
    const server = {
      sides,
      async start(...flags) {
        children = await Promise.all(
          commands.map(async ([ready, name, ...args]) => {
            const child = spawn(program(name), [...args, ...flags], { env });
            let said = '';
            for (const stream of [child.stdout, child.stderr])
              stream.on('data', (d) => (said += d));
            await expect.poll(() => said, { timeout: 60_000 }).toMatch(ready);
            return child;
          }),
        );
      },
      stop: () => Promise.all(children.splice(0).map((c) => c.kill() && once(c, 'exit'))),
    };
    running.push(server);
    await server.start();
    return server;
  }

  return {
    s3() {
      const [bucket, address] = [folder('notes'), `127.0.0.1:${nextPort++}`];
      const side = {
        target: 's3://notes/my memory',
        folder: join(bucket, 'my memory'),
        env: {
          AWS_ENDPOINT_URL: `http://${address}`,
          AWS_ACCESS_KEY_ID: 'made-up-id',
          AWS_SECRET_ACCESS_KEY: 'made-up/secret+key',
        },
        secret: 'AWS_SECRET_ACCESS_KEY',
      };
      const flags = ['--addr', address, '--auth-key', 'made-up-id,made-up/secret+key'];
      return serve(
        [side, side],
        [[/Starting s3/, 'rclone', 'serve', 's3', join(bucket, '..'), ...flags]],
      );
    },

    webdav() {
      const [root, address] = [folder('my memory'), `127.0.0.1:${nextPort++}`];
      const side = {
        target: `http://${address}/my memory`,
        folder: root,
        env: { INKED_WEBDAV_USER: 'ana', INKED_WEBDAV_PASSWORD: 'made-up contraseña' },
        secret: 'INKED_WEBDAV_PASSWORD',
      };
      const flags = ['--addr', address, '--user', 'ana', '--pass', 'made-up contraseña'];
      return serve(
        [side, side],
        [[/started on/, 'rclone', 'serve', 'webdav', join(root, '..'), ...flags]],
      );
    },

    syncthing() {
      const all = [0, 1].map(() => {
        const home = folder();
        const run = (...args) =>
          execFileSync(program('syncthing'), [...args, '--home', home], { env });
        run('generate', '--no-port-probing');
        return {
          home,
          id: String(run('device-id')).trim(),
          port: nextPort++,
          folder: folder('Sync'),
        };
      });
      for (const own of all) writeFileSync(join(own.home, 'config.xml'), syncthingConfig(own, all));
      const flags = ['--no-browser', '--no-restart', '--no-upgrade'];
      return serve(
        all.map(({ folder }) => ({ target: folder, folder, env: {} })),
        all.map(({ home }) => [
          /Established secure/,
          'syncthing',
          'serve',
          '--home',
          home,
          ...flags,
        ]),
      );
    },
  };
}

export const test = base.extend({
  servers: async ({}, use) => {
    expect(Object.keys(networkInterfaces()), 'Start these with "npm run e2e:sync"').toEqual(['lo']);
    const scratch = mkdtempSync(join(tmpdir(), 'inked-servers-'));
    const running = [];
    await use(createServers(scratch, running));
    await Promise.all(running.map((server) => server.stop()));
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  },
});
