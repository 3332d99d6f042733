import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../testing/scratch.ts';
import { modelById } from './catalogue.ts';
import { containerLimits } from './computer.ts';
import { recommend, estimateFit } from './fit.ts';

const GB = 1e9;
const model = (gigabytes) => ({ ramBytes: gigabytes * GB });
const computer = (free) => ({ total: 16 * GB, free: free * GB });

test('a model fits, is tight, or is too large', () => {
  const fits = [6, 7, 8, 9].map((size) => estimateFit(model(size), null, [], computer(8)).fit);
  expect(fits).toEqual(['fits', 'tight', 'tight', 'too-large']);
});

test('both models count, and what is being replaced does not', () => {
  expect(estimateFit(model(5), model(4), [], computer(8))).toEqual({
    fit: 'too-large',
    neededBytes: 9 * GB,
    availableBytes: 8 * GB,
  });
  expect(estimateFit(model(5), model(4), [model(3), model(4)], computer(5)).fit).toBe('fits');
  expect(estimateFit(model(5), null, [model(10)], computer(12)).availableBytes).toBe(16 * GB);
});

test.each([
  [{ fast: true, english: true }, 8, '0.6b'],
  [{ fast: true, english: false }, 2, 'multilingual'],
  [{ fast: false, english: false }, 16, 'multilingual'],
  [{ fast: false, english: true }, 16, 'minilm'],
  [{ fast: true, english: false }, 0.5, 'minilm'],
])('%o with %d GB free is recommended %s', (traits, free, id) => {
  const here = { ...computer(free), ...traits };
  expect(recommend(here, (each) => estimateFit(each, null, [], here).fit === 'fits')).toBe(
    modelById(id),
  );
});

function system(files) {
  const root = scratchFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}

test("a parent control group's limit counts, and its cached files are free", () => {
  const root = system({
    'proc/self/cgroup': '0::/pod/app\n',
    'sys/fs/cgroup/pod/app/memory.max': 'max\n',
    'sys/fs/cgroup/pod/memory.max': '2000\n',
    'sys/fs/cgroup/pod/memory.current': '1900\n',
    'sys/fs/cgroup/pod/memory.stat': 'anon 700\nfile 1200\ninactive_file 1000\nactive_file 200\n',
  });
  expect(containerLimits(root)).toEqual([{ total: 2000, free: 1300 }]);
});

test('a container on the first version of control groups sees its limit at the root', () => {
  const root = system({
    'proc/self/cgroup': '5:cpu:/docker/ab\n4:memory:/docker/ab\n',
    'sys/fs/cgroup/memory/memory.limit_in_bytes': '2000\n',
    'sys/fs/cgroup/memory/memory.usage_in_bytes': '900\n',
    'sys/fs/cgroup/memory/memory.stat': 'inactive_file 7\ntotal_inactive_file 100\n',
  });
  expect(containerLimits(root)).toEqual([{ total: 2000, free: 1200 }]);
  expect(containerLimits(system({}))).toEqual([]);
});
