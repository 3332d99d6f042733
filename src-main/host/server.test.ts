import { readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchHost } from '../testing/scratch-host.ts';
import { scratchFolder } from '../testing/scratch.ts';
import { connectToHost } from '../wire/connect.ts';

const caller = { kind: 'client', name: 'test' };

// Windows neither moves nor deletes an open file.
describe.runIf(process.platform !== 'win32')('a host that has lost its data folder', () => {
  test('takes no more writes, and leaves the next host alone', async () => {
    const old = await scratchHost();
    await old.write({ sTool: 'NEW', content: 'Sails' });
    const connection = await connectToHost(old.paths, caller);
    const moved = join(scratchFolder(), 'moved');
    renameSync(old.paths.home, moved);
    const next = await scratchHost(old.paths.home);
    await next.write({ sTool: 'NEW', content: 'Rows' });

    const write = { operationId: 'x', arguments: { sTool: 'NEW', content: 'Swims' } };
    await expect(connection.call('tools.write', write)).rejects.toMatchObject({
      mayHaveRun: false,
    });
    await old.host.close();
    const again = await connectToHost(next.paths, caller);
    expect(await again.call('tools.write', write)).toBe('Saved as ID: 2');
    expect(await (await scratchHost(moved)).read({ search: 'ALL' })).toMatch(/^\(ID: 1.*Sails$/);
  });

  test('closes by itself, and puts nothing back', async () => {
    const { paths, call } = await scratchHost();
    const connection = await connectToHost(paths, caller);
    for (const name of readdirSync(paths.home)) rmSync(join(paths.home, name));
    await connection.closed;
    await expect(call('host.status')).rejects.toMatchObject({ code: 'unavailable' });
    expect(readdirSync(paths.home).filter((name) => name !== 'inked.log')).toEqual([]);
  }, 15_000);
});
