import { once } from 'node:events';
import * as fs from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { modelById } from './catalogue.ts';
import { defaultTimings } from './supervisor.ts';
import { downloader, files, id, page, setUp, weights } from './testing/downloader.ts';
import { scratchModels } from './testing/scratch-models.ts';
import { listen, sendFrom, standInHub } from './testing/stand-in-hub.ts';

const totalBytes = Object.values(files).reduce((sum, { length }) => sum + length, 0);

const sendStarts = (hub) => hub.requests.filter(({ kind }) => kind === 'send').map((r) => r.start);

/** Sends the first third of the weights and then nothing, once. */
function stallOnce(hub) {
  const stalled = Promise.withResolvers();
  hub.fault = ({ kind, bytes, response }) => {
    if (kind !== 'send') return false;
    hub.fault = () => false;
    sendFrom(response, bytes, 0).write(bytes.subarray(0, 100_000));
    stalled.resolve(response);
    return true;
  };
  return stalled.promise;
}

const aThirdArrives = (models) =>
  models.until(async () => (await models.row(id)).diskBytes).toBe(100_000);

describe('from the Hub', () => {
  test('installs private files, and removing them says what was freed', async () => {
    const { models, download, installedFiles, hub } = await setUp();
    const row = await download();
    expect(row).toMatchObject({ installed: true, chosen: false, download: null });
    expect(installedFiles()).toEqual(files);
    const folder = models.env.paths.models;
    expect(fs.readdirSync(folder)).toEqual([id]);
    if (process.platform !== 'win32') {
      for (const name of ['.', ...fs.readdirSync(folder, { recursive: true })]) {
        expect(fs.statSync(join(folder, name)).mode & 0o077, name).toBe(0);
      }
    }

    hub.requests.length = 0;
    await download();
    expect(hub.requests).toEqual([]);

    expect(row.diskBytes).toBeGreaterThanOrEqual(totalBytes);
    expect(await models.call('models.remove', { id })).toEqual({ freedBytes: row.diskBytes });
    expect(fs.readdirSync(folder)).toEqual([]);
  });

  test('resumes a dropped connection at a freshly signed address', async () => {
    const { hub, models, start, ended, installedFiles } = await setUp();
    const stalled = stallOnce(hub);
    await start();
    await aThirdArrives(models);
    expect(await models.row(id)).toMatchObject({ installed: false });
    (await stalled).destroy();
    await ended();
    expect(installedFiles()).toEqual(files);
    expect(sendStarts(hub)).toEqual([0, 100_000]);
  });

  test('starts over when the server ignores Range', async () => {
    const { hub, models, start, ended, installedFiles } = await setUp();
    const stalled = stallOnce(hub);
    await start();
    await aThirdArrives(models);
    hub.fault = ({ kind, bytes, response }) =>
      kind === 'send' && sendFrom(response, bytes, 0).end(bytes);
    (await stalled).destroy();
    await ended();
    expect(installedFiles()).toEqual(files);
    expect(sendStarts(hub)).toEqual([0, 100_000]);
  });

  test.each([{ ratelimit: '"resolvers";r=0;t=1' }, { 'retry-after': '1' }])(
    'waits as long as a 429 asks, with %o',
    async (headers) => {
      const { hub, download } = await setUp();
      hub.fault = ({ response }) =>
        hub.requests.length === 1 && response.writeHead(429, headers).end();
      expect(await download()).toMatchObject({ installed: true });
      expect(hub.requests[1].at - hub.requests[0].at).toBeGreaterThan(900);
    },
  );

  test.each([weights, 'tokenizer.json'])('discards %s if its checksum is wrong', async (wrong) => {
    const { hub, download, installedFiles } = await setUp();
    hub.fault = ({ kind, path, bytes, response }) =>
      path === wrong &&
      kind === 'resolve' &&
      sendFrom(response, bytes, 0).end(Buffer.from(bytes).fill(32, 3, 8));
    expect(await download()).toMatchObject({
      installed: false,
      download: { state: 'failed', error: expect.stringContaining('did not match its checksum') },
    });
    hub.fault = () => false;
    await download();
    expect(installedFiles()).toEqual(files);
  });

  test.each([
    ['describe', 'text/html; charset=utf-8'],
    ['send', 'text/html'],
    ['send', 'application/octet-stream'],
  ])("names a proxy's page for what it is (%s, %s)", async (when, type) => {
    const { hub, download } = await setUp();
    hub.fault = ({ kind, response }) =>
      kind === when && response.writeHead(200, { 'content-type': type }).end(page);
    expect(await download()).toMatchObject({
      installed: false,
      diskBytes: 0,
      download: { state: 'failed', error: expect.stringContaining('web page instead') },
    });
  });

  test('takes main from a mirror that lacks the pinned revision', async () => {
    const { hub, download } = await setUp();
    hub.fault = ({ revision = 'main', response }) =>
      revision !== 'main' && response.writeHead(404).end();
    expect(await download()).toMatchObject({ installed: true });
  });

  test.each([
    [403, {}, 'refused the download with error 403'],
    [404, {}, 'does not have Xenova/all-MiniLM-L6-v2'],
    [429, { 'retry-after': '86400' }, 'is limiting downloads'],
    [200, { 'content-length': 5 }, 'gives no checksum'],
    [302, { 'x-linked-size': 1e15, 'x-linked-etag': 'a'.repeat(64) }, 'of disk space'],
  ])('fetches nothing after %i %o', async (status, headers, message) => {
    const { hub, download } = await setUp();
    hub.fault = ({ response }) => response.writeHead(status, headers).end();
    expect((await download()).download.error).toContain(message);
    expect(hub.requests.filter(({ kind }) => kind !== 'describe')).toEqual([]);
  });

  test('pauses, stays paused over a restart, and resumes from the same mirror', async () => {
    const { hub, models, start } = await setUp();
    void stallOnce(hub);
    await start();
    await aThirdArrives(models);
    await models.call('models.pause', { id });
    await models.close();

    const next = downloader(hub, models.env);
    expect((await next.models.row(id)).download).toMatchObject({ state: 'paused', bytes: 100_000 });
    await next.models.call('models.install', { id });
    await next.ended();
    expect(next.installedFiles()).toEqual(files);
    expect(sendStarts(hub)).toEqual([0, 100_000]);
  });

  test('goes on by itself after a restart, and mends a part that was damaged', async () => {
    const { hub, models, start } = await setUp();
    void stallOnce(hub);
    await start();
    await aThirdArrives(models);
    await models.close();
    const [partial] = fs.readdirSync(models.env.paths.models);
    fs.writeFileSync(join(models.env.paths.models, partial, weights), Buffer.alloc(100_000));

    const next = downloader(hub, models.env);
    await next.ended();
    expect(next.installedFiles()).toEqual(files);
    expect(sendStarts(hub)).toEqual([0, 100_000, 0]);
  });

  test('shows speed and time left; cancelling leaves nothing, not even the choice', async () => {
    const { hub, models } = await setUp();
    const stalled = stallOnce(hub);
    await models.call('models.use', { role: 'embedder', id, network: { endpoint: hub.url } });
    const response = await stalled;
    await models
      .until(async () => {
        response.write('more');
        return (await models.row(id)).download.bytes;
      })
      .toBeGreaterThan(100_000);
    const { total, bytes, bytesPerSecond, secondsLeft } = (await models.row(id)).download;
    expect(total).toBe(totalBytes);
    expect(secondsLeft).toBe(Math.ceil((total - bytes) / bytesPerSecond));
    expect(models.status()).toMatchObject({ state: 'downloading', embedder: id, problem: null });
    expect(models.runtime.note()).toBe('Text search only: MiniLM is still downloading (33%).');

    await models.call('models.cancel', { id });
    expect(fs.readdirSync(models.env.paths.models)).toEqual([]);
    expect(models.status()).toMatchObject({ state: 'text', embedder: null, problem: null });
  });

  test('cancelling goes back to the model that was in use', async () => {
    const { hub, models, download } = await setUp();
    await download();
    await models.call('models.use', { role: 'embedder', id });
    hub.fault = () => true;
    const network = { endpoint: hub.url };
    await models.call('models.use', { role: 'embedder', id: 'multilingual', network });
    expect(models.status()).toMatchObject({ state: 'downloading', embedder: 'multilingual' });
    await models.call('models.cancel', { id: 'multilingual' });
    expect(models.status().embedder).toBe(id);
  });

  test('says so when nothing arrives, and takes that back when it goes on', async () => {
    const { hub } = await setUp();
    const { models } = downloader(hub, undefined, { ...defaultTimings, stallMs: 400 });
    const stalled = stallOnce(hub);
    await models.call('models.use', { role: 'embedder', id, network: { endpoint: hub.url } });
    const response = await stalled;
    await aThirdArrives(models);
    await models.until(() => models.status().problem).toMatch(/has stalled.*Nothing is arriving/);
    expect(models.status().state).toBe('downloading');
    expect(models.runtime.note()).toMatch(/^Text search only: The download of MiniLM has stalled/);
    await models.until(() => response.write('more') && models.status().problem).toBeNull();
    expect(defaultTimings.stallMs).toBeLessThan(30_000);
  });

  test.each([
    ['never answers', () => true, 'Nothing is arriving'],
    [
      'asks for a long wait',
      ({ response }) => response.writeHead(429, { 'retry-after': '300' }).end(),
      'is limiting downloads',
    ],
  ])('explains a server that %s', async (_, fault, reason) => {
    const { hub } = await setUp();
    hub.fault = fault;
    const { models, start } = downloader(hub, undefined, { ...defaultTimings, stallMs: 400 });
    await start();
    await models.until(async () => (await models.row(id)).download.stall).toContain(reason);
  });

  test('holds a file that the mirror does not describe to its known checksum', async () => {
    const [path] = modelById('reranker-minilm').files;
    const hub = await standInHub({ ...files, [path]: Buffer.alloc(23_200_716, 8) });
    onTestFinished(hub.close);
    hub.fault = (asked) =>
      asked.kind === 'describe' && asked.path === path && asked.response.writeHead(404).end();
    const models = scratchModels();
    await models.call('models.install', { id: 'reranker-minilm', network: { endpoint: hub.url } });
    await models.until(models.busy).toBe(false);
    expect((await models.row('reranker-minilm')).download.error).toContain('match its checksum');
  });

  test('goes through a proxy', async () => {
    const { hub, download } = await setUp();
    const asked = [];
    const proxy = await listen(
      createServer((incoming, response) => {
        const { host, pathname } = new URL(incoming.url);
        asked.push(host);
        const forward = request(hub.url + pathname, { method: incoming.method }, (answer) =>
          answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
        );
        forward.end();
      }),
    );
    onTestFinished(proxy.close);
    const row = await download({ endpoint: 'http://hub.invalid', httpProxy: proxy.url });
    expect(row).toMatchObject({ installed: true });
    expect(new Set(asked)).toEqual(new Set(['hub.invalid']));
  });

  test('asks a proxy for a tunnel to an https address', async () => {
    const { start } = await setUp();
    const server = createServer();
    const proxy = await listen(server);
    onTestFinished(proxy.close);
    await start({ endpoint: 'hub.invalid', httpsProxy: `me:secret@127.0.0.1:${proxy.port}` });
    const [{ url, headers }, socket] = await once(server, 'connect');
    socket.destroy();
    expect(url).toBe('hub.invalid:443');
    expect(headers['proxy-authorization']).toBe(`Basic ${btoa('me:secret')}`);
  });

  test("a command's settings replace a bad one that the host or a failed try had", async () => {
    const { hub, download } = await setUp();
    vi.stubEnv('HTTPS_PROXY', 'ftp://localhost');
    onTestFinished(vi.unstubAllEnvs);
    await download({ endpoint: hub.url, httpsProxy: 'ftp://localhost' });
    expect(await download()).toMatchObject({ installed: true });
  });

  test('does not repeat a malformed address, which may hold a password', async () => {
    const { hub, download } = await setUp();
    const row = await download({ endpoint: hub.url, httpsProxy: 'ftp://me:secret@localhost' });
    expect(row.download.error).toMatch(/^HTTPS_PROXY is not an http or https address[^:]*$/);
  });
});
