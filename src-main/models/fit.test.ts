import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../testing/scratch.ts';
import { modelById } from './catalogue.ts';
import { containerLimits, freeOnMac } from './computer.ts';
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
  [{ fast: true, english: true }, 8, [0, 0], '0.6b'],
  [{ fast: true, english: false }, 2, [0, 0], 'multilingual'],
  [{ fast: false, english: false }, 16, [0, 5], 'multilingual'],
  [{ fast: false, english: true }, 16, [0, 0], 'minilm'],
  [{ fast: true, english: false }, 0.5, [0, 0], 'minilm'],
  [{ fast: false, english: true }, 16, [10, 222], 'multilingual'],
  [{ fast: false, english: true }, 16, [2, 2], 'multilingual'],
  [{ fast: false, english: true }, 16, [1, 40], 'minilm'],
  [{ fast: false, english: true }, 16, [4, 400], 'minilm'],
  [{ fast: false, english: false }, 16, [0, 400], 'minilm'],
])('%o with %d GB free and %j memories not in English gets %s', (traits, free, counts, id) => {
  const here = { ...computer(free), ...traits };
  const stored = { others: counts[0], sampled: counts[1] };
  const fits = (each) => estimateFit(each, null, [], here).fit === 'fits';
  expect(recommend(here, stored, fits)).toBe(modelById(id));
});

test('on a Mac, pages that programs use are not free, but cached files are', () => {
  const vmStat = `Mach Virtual Memory Statistics: (page size of 16384 bytes)
Pages free:                               10000.
Pages active:                            400000.
Pages inactive:                          380000.
Pages speculative:                         5000.
Pages wired down:                        130000.
Pages purgeable:                           2000.
File-backed pages:                       188000.
Anonymous pages:                         597000.
`;
  expect(freeOnMac(vmStat)).toBe(200_000 * 16_384);
  expect(freeOnMac('')).toBeNaN();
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
