import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { listen } from './stand-in-hub.ts';

/**
 * An npm registry with one package, `name` at `version`, whose main file is `code`. Give `env` to
 * the process that runs npm. Set `fault = (response) => true` to answer a request yourself.
 */
export async function standInRegistry(name, version, code = '') {
  const folder = mkdtempSync(join(tmpdir(), 'inked-registry-'));
  mkdirSync(join(folder, 'package'));
  writeFileSync(join(folder, 'package', 'package.json'), JSON.stringify({ name, version }));
  writeFileSync(join(folder, 'package', 'index.js'), code);
  execFileSync('tar', ['-czf', 'package.tgz', 'package'], { cwd: folder });

  const registry = { requests: [], fault: () => false };
  const server = await listen(
    createServer((request, response) => {
      registry.requests.push(request.url);
      if (registry.fault(response)) return;
      if (request.url.endsWith('.tgz'))
        return response.end(readFileSync(join(folder, 'package.tgz')));
      const release = { name, version, dist: { tarball: `${server.url}/package.tgz` } };
      response.setHeader('content-type', 'application/json');
      response.end(JSON.stringify({ name, versions: { [version]: release } }));
    }),
  );
  return Object.assign(registry, {
    env: { npm_config_registry: server.url, npm_config_cache: join(folder, 'cache') },
    close() {
      server.close();
      rmSync(folder, { recursive: true, force: true });
    },
  });
}
