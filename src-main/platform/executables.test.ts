import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../testing/scratch.ts';
import { stablePath } from './executables.ts';

function install(root, folder, link) {
  fs.mkdirSync(join(root, folder, 'bin'), { recursive: true });
  fs.writeFileSync(join(root, folder, 'bin', 'node'), '');
  if (link) {
    fs.mkdirSync(dirname(join(root, link)), { recursive: true });
    fs.symlinkSync(join(root, folder), join(root, link), 'junction');
  }
  return join(root, folder, 'bin', 'node');
}

test.each([
  ['Cellar/node/24.1.0_1', 'opt/node'],
  ['Cellar/node@22/22.18.0', 'opt/node@22'],
  ['snap/node/10245', 'snap/node/current'],
  ['scoop/apps/nodejs/24.1.0', 'scoop/apps/nodejs/current'],
])('Node in %s is named through %s', (folder, link) => {
  const root = scratchFolder();
  expect(stablePath(install(root, folder, link))).toBe(join(root, link, 'bin', 'node'));
});

test('a link to another Node is used only once this one is gone', () => {
  const root = scratchFolder();
  const old = install(root, 'Cellar/node/24.1.0');
  install(root, 'Cellar/node/24.2.0', 'opt/node');
  expect(stablePath(old)).toBe(old);
  fs.rmSync(old);
  expect(stablePath(old)).toBe(join(root, 'opt/node/bin/node'));
});
