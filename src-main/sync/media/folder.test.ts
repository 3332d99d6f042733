import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../testing/scratch.ts';
import { folderMedium } from './folder.ts';

const bytes = Buffer.from('pack');

test('files are put, listed, read and deleted', async () => {
  const medium = folderMedium({ path: scratchFolder() });
  expect(await medium.list('Inked Sync')).toEqual([]);
  await medium.put('Inked Sync/v/a.age', bytes);
  expect(await medium.list('Inked Sync')).toEqual([{ name: 'v', size: 0 }]);
  expect(await medium.list('Inked Sync/v')).toEqual([{ name: 'a.age', size: 4 }]);
  expect(await medium.get('Inked Sync/v/a.age')).toEqual(bytes);
  await medium.delete('Inked Sync/v/a.age');
  await medium.delete('Inked Sync/v/a.age');
  expect(await medium.get('Inked Sync/v/a.age')).toBeUndefined();
});

test('nothing is made where a drive is not mounted', async () => {
  const path = join(scratchFolder(), 'drive');
  await expect(folderMedium({ path }).put('v/a.age', bytes)).rejects.toMatchObject({
    kind: 'unreachable',
  });
  expect(fs.existsSync(path)).toBe(false);
});

test("iCloud's stub counts as present but unread, and the remains of an upload as absent", async () => {
  const path = scratchFolder();
  fs.writeFileSync(join(path, '.a.age.icloud'), 'stub');
  fs.writeFileSync(join(path, '.b.age.tmp'), 'pa');
  const medium = folderMedium({ path });
  expect((await medium.list('')).map(({ name }) => name)).toEqual(['a.age']);
  await expect(medium.get('a.age')).rejects.toMatchObject({ kind: 'not-downloaded' });
  await medium.delete('a.age');
  await medium.delete('b.age');
  expect(fs.readdirSync(path)).toEqual([]);
});

test('a read that hangs is given up', async ({ skip }) => {
  skip(process.platform === 'win32', 'Windows has no named pipes in folders.');
  const path = scratchFolder();
  execFileSync('mkfifo', [join(path, 'a.age')]);
  await expect(folderMedium({ path }, 50).get('a.age')).rejects.toThrow(/keep that folder downl/);
  fs.writeFileSync(join(path, 'a.age'), '');
});
