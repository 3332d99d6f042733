import { expect, test } from 'vitest';
import { scratchHost } from '../testing/scratch-host.ts';

test('a change counts as undone only while its undo stands', async () => {
  const { call } = await scratchHost();
  let { change } = await call('transfer.import', { source: { text: 'Sails' } });
  for (const undone of [true, false, true, false]) {
    ({ change } = await call('activity.undo', { change }));
    expect((await call('activity.list', { client: 'import' })).entries).toMatchObject([{ undone }]);
    expect((await call('host.status')).memories).toBe(undone ? 0 : 1);
  }
});
