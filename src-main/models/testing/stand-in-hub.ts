import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';

const hex = (algorithm, ...parts) =>
  parts.reduce((hash, part) => hash.update(part), createHash(algorithm)).digest('hex');

export async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    port: server.address().port,
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/**
 * Serves `files` (path → Buffer) for any repository, the way the Hub does: a small file directly,
 * a large one through a redirect to another host, at an address that works once.
 *
 * Set `hub.fault = ({ kind, path, revision, start, bytes, response }) => true` to answer a request
 * yourself. `kind` is `describe` for a HEAD, `resolve` for a GET on the Hub, and `send` for a GET on
 * the other host. `hub.requests` lists them all.
 */
export async function standInHub(files) {
  const tickets = new Map();
  const hub = { requests: [], fault: () => false };

  function intercept(kind, request, response, path, revision) {
    const start = Number(/^bytes=(\d+)-$/.exec(request.headers.range ?? '')?.[1] ?? 0);
    hub.requests.push({ kind, path, revision, start, at: performance.now() });
    return hub.fault({ kind, path, revision, start, bytes: files[path], response }) ? null : start;
  }

  const storage = await listen(
    createServer((request, response) => {
      const path = tickets.get(request.url);
      if (!tickets.delete(request.url)) return response.writeHead(403).end();
      const start = intercept('send', request, response, path);
      if (start !== null) sendFrom(response, files[path], start).end(files[path].subarray(start));
    }),
  );

  const front = await listen(
    createServer((request, response) => {
      const [, revision, path] = /\/resolve\/([^/]+)\/(.+)$/.exec(request.url) ?? [];
      const kind = request.method === 'HEAD' ? 'describe' : 'resolve';
      const start = intercept(kind, request, response, path, revision);
      if (start === null) return;
      const bytes = files[path];
      if (!bytes) return response.writeHead(404).end();
      if (path.endsWith('.json')) {
        response.setHeader('etag', `"${hex('sha1', `blob ${bytes.length}\0`, bytes)}"`);
        return sendFrom(response, bytes, start).end(bytes.subarray(start));
      }
      const ticket = `/signed/${hub.requests.length}`;
      tickets.set(ticket, path);
      response.writeHead(302, {
        location: storage.url + ticket,
        'x-linked-size': bytes.length,
        'x-linked-etag': `"${hex('sha256', bytes)}"`,
      });
      response.end();
    }),
  );

  return Object.assign(hub, front, {
    close() {
      front.close();
      storage.close();
    },
  });
}

/** Writes the head of an answer that holds `bytes` from `start` on. */
export function sendFrom(response, bytes, start) {
  return response.writeHead(start ? 206 : 200, {
    'content-type': 'application/octet-stream',
    'content-length': bytes.length - start,
    ...(start && { 'content-range': `bytes ${start}-${bytes.length - 1}/${bytes.length}` }),
  });
}
