import { expect, test } from 'vitest';
import { scratchHost } from '../testing/scratch-host.ts';

/** Cursor is limited to Work. Memory 1 was saved with no project, and then hidden in Health. */
async function start(limit = {}) {
  const host = await scratchHost();
  const { call } = host;
  await call('clients.permit', {
    id: 'cursor',
    access: 'read-write',
    projects: ['Work'],
    ...limit,
  });
  await call('memories.create', { content: 'Sees a therapist' });
  const { change } = await call('memories.update', { id: 1, project: 'Health' });
  const { memory: other } = await call('memories.create', { content: 'Sees somebody' });
  const hidden = await call('memories.get', { id: 1 });
  const revision = (await call('memories.history', { id: 1 })).at(-1).id;
  const isSeen = async () => (await host.read({ search: 'ALL' }, 'cursor')).includes('therapist');
  return { ...host, change, other, hidden, revision, isSeen };
}

test.each([
  ['memories.update', () => ({ id: 1, project: null })],
  ['memories.update', () => ({ id: 1, project: ' work ' })],
  ['memories.changeMany', () => ({ ids: [2, 1], project: '' })],
  ['memories.revert', ({ revision }) => ({ id: 1, revision })],
  [
    'review.merge',
    ({ other, hidden }) => ({ keep: other, drop: hidden, content: hidden.content, project: null }),
  ],
])('%s names who would see more, and waits to be told', async (name, inputOf) => {
  const store = await start();
  const input = inputOf(store);
  await expect(store.call(name, input)).rejects.toMatchObject({
    code: 'widens',
    gaining: ['Cursor'],
  });
  expect(await store.isSeen()).toBe(false);
  await store.call(name, { ...input, widen: true });
  expect(await store.isSeen()).toBe(true);
});

test.each([
  [{}, 'Family'],
  [{ strict: true }, null],
  [{ access: 'blocked' }, 'Work'],
  [{ projects: null }, 'Work'],
])('with the limit %o, a move to %s shows nobody more', async (limit, project) => {
  const { call } = await start(limit);
  expect((await call('memories.update', { id: 1, project })).memory.project).toBe(project);
});
