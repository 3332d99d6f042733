import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchHost } from '../testing/scratch-host.ts';
import { scratchFolder } from '../testing/scratch.ts';

test.each([
  ['resuming', (call) => call('settings.set', { paused: false })],
  ['deleting it', (_, path) => rmSync(path)],
])('a damaged settings file pauses access and says so, until %s', async (_, mend) => {
  const home = scratchFolder();
  const path = join(home, 'settings.json');
  writeFileSync(path, '{ "paused": tr');
  const { call, read } = await scratchHost(home);
  await expect(read({ search: 'ALL' })).rejects.toMatchObject({ code: 'paused' });
  expect(await call('host.status')).toMatchObject({
    paused: true,
    problems: [expect.stringContaining(path)],
  });

  await mend(call, path);
  expect(await read({ search: 'ALL' })).toBe('No memories are saved yet.');
  expect(await call('host.status')).toMatchObject({ paused: false, problems: [] });
});
