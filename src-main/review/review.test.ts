import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { beginChange, editMemory } from '../memories/changes.ts';
import { column, transact } from '../db/handle.ts';
import { getMemory } from '../db/queries.ts';
import { undoChanges } from '../memories/undo.ts';
import { scratchMiniLm } from '../models/testing/scratch-models.ts';
import { scratchSearch } from '../search/testing/stand-in.ts';
import { scratchStore } from '../testing/scratch.ts';
import { createReview } from './review.ts';

const app = { kind: 'app', name: 'app' } as const;
const noModel = { neighbours: () => null, closeSimilarity: () => null, pending: () => 0 };
const day = 24 * 60 * 60 * 1000;

function start(store = scratchStore(), search = noModel) {
  const review = createReview(store.env, store.db, search);
  onTestFinished(() => review.close());
  const { handlers } = review;
  async function report() {
    for (;;) {
      const answer = await handlers['review.list']({}, app);
      if (!answer.scanning) return answer;
      await setImmediate();
    }
  }
  return {
    ...store,
    review,
    report,
    list: async () =>
      (await report()).findings.map(({ kind, memories }) => [kind, ...memories.map((m) => m.id)]),
    merge(keep, drop, content) {
      const seen = (one) => (typeof one === 'number' ? getMemory(store.db, one) : one);
      return handlers['review.merge']({ keep: seen(keep), drop: seen(drop), content }, app);
    },
    dismiss: (key) => handlers['review.dismiss']({ key }, app),
    edit(id, patch) {
      transact(store.db, () =>
        editMemory(store.db, beginChange(store.db, 'app', 'edit'), id, patch),
      );
      store.env.emit('memories');
    },
  };
}

test('reports each kind with its marks, and changes nothing', async () => {
  const { db, env, save, report } = start();
  for (const text of ['Lives in Lisbon', 'Likes tea', 'likes tea.']) save(text);
  save('Wifi password is hunter2');
  save('Owns a kayak', { createdAt: 1, recalledAt: Date.now() - 181 * day });
  const changes = column(db, 'SELECT total_changes()');
  expect(env.events).not.toContain('review');

  const { findings, totals, usedModel } = await report();
  expect(totals).toEqual({ duplicate: 1, stale: 1, secret: 1 });
  expect(usedModel).toBe(false);
  const marked = findings.map(({ kind, memories, spans }) => [
    kind,
    memories.flatMap(({ content }, at) => spans[at].map((span) => content.slice(...span))),
  ]);
  expect(Object.fromEntries(marked)).toEqual({
    duplicate: [],
    secret: ['hunter2'],
    stale: [],
  });
  expect(env.events).toContain('review');
  expect(column(db, 'SELECT total_changes()')).toEqual(changes);
});

test('a pinned, a lately recalled and a newly imported memory are not stale', async () => {
  const { save, list, env } = start();
  save('Owns a kayak', { createdAt: 1, recalledAt: 2, pinned: true });
  save('Plays chess', { createdAt: 1, recalledAt: Date.now() - 170 * day });
  save('Collects stamps', { createdAt: 1 });
  expect(await list()).toEqual([]);

  vi.setSystemTime(Date.now() + 181 * day);
  onTestFinished(() => void vi.useRealTimers());
  env.emit('memories');
  expect(await list()).toEqual([
    ['stale', 2],
    ['stale', 3],
  ]);
});

test('projects may differ from each other and from the general rule', async () => {
  const { save, list } = start();
  save('Indents with 2 spaces');
  save('Indents with 4 spaces', { project: 'heron' });
  save('Indents with 4 spaces', { project: 'marlin' });
  save('Indents with 2 spaces.', { project: 'crane' });
  expect(await list()).toEqual([['duplicate', 1, 4]]);
});

test('a real model adds reworded duplicates, and not texts on one topic', async () => {
  const store = scratchStore();
  const { search, save, use, indexed } = scratchSearch({}, store);
  const { list, report } = start(store, search);
  save('Dislikes leather interiors in cars');
  save('Dislikes vehicles with leather interiors');
  save('Drinks green tea every morning');
  save('Drinks black coffee every morning');
  expect(await list()).toEqual([]);

  use({ embedder: (await scratchMiniLm()).runtime.embedder() });
  await indexed();
  expect((await report()).usedModel).toBe(true);
  expect(await list()).toEqual([['duplicate', 1, 2]]);
});

test('follows edits and the trash', async () => {
  const { save, list, edit } = start();
  for (const text of ['Likes tea', 'likes tea', 'Likes tea!', 'Lives in Lisbon', 'Rows'])
    save(text);
  expect(await list()).toEqual([
    ['duplicate', 2, 3],
    ['duplicate', 1, 2],
  ]);
  edit(2, { trashed: true });
  expect(await list()).toEqual([['duplicate', 1, 3]]);
  edit(3, { content: 'lives in Lisbon.' });
  expect(await list()).toEqual([['duplicate', 4, 3]]);
});

test('a dismissal outlasts a restart and a new tag, but not a new text', async () => {
  const store = scratchStore();
  const first = start(store);
  store.save('Lives in Lisbon');
  store.save('lives in Lisbon.');
  await first.dismiss((await first.report()).findings[0].key);
  expect((await first.report()).totals.duplicate).toBe(0);
  expect(() => first.dismiss('Lives in Lisbon')).toThrow(/not the key/);

  const second = start(store);
  second.edit(1, { tags: ['home'] });
  expect(await second.list()).toEqual([]);
  second.edit(2, { content: 'Lives in Lisbon, Portugal' });
  expect(await second.list()).toEqual([['duplicate', 1, 2]]);
});

test('a merge is one change, which undo takes back whole', async () => {
  const { db, save, merge, list } = start();
  save('Likes tea', { tags: ['Food'] });
  save('likes tea.', { tags: ['food', 'drink'], pinned: true });
  expect(() => merge(1, 1, 'Tea')).toThrow(/with itself/);
  expect(() => merge(1, 2, ' ')).toThrow(/cannot be empty/);
  expect(await list()).toHaveLength(1);

  const { change } = await merge(1, 2, 'Likes green tea');
  const merged = { content: 'Likes green tea', tags: ['Food', 'drink'], pinned: true };
  expect(getMemory(db, 1)).toMatchObject(merged);
  expect(column(db, 'SELECT action FROM activity WHERE id = ?', change)).toEqual(['merge']);
  expect(await list()).toEqual([]);
  expect(() => merge(2, 1, 'Tea')).toThrow(/has been deleted/);

  await undoChanges(db, 'app', [change]);
  expect(getMemory(db, 1)).toMatchObject({ content: 'Likes tea', tags: ['Food'], pinned: false });
  expect(getMemory(db, 2).trashedAt).toBeNull();
});

test('a merge never hides a general memory in a project', async () => {
  const { db, save, merge } = start();
  save('Is allergic to peanuts');
  save('Is allergic to peanuts', { project: 'heron' });
  await merge(2, 1, 'Is allergic to peanuts');
  expect(getMemory(db, 2)).toMatchObject({ project: null, trashedAt: null });
});

test.each([1, 2])('a merge is refused if memory %i changed after it was shown', (id) => {
  const { db, save, merge, edit } = start();
  save('Likes tea');
  save('likes tea.');
  const [keep, drop] = [getMemory(db, 1), getMemory(db, 2)];
  edit(id, { content: 'Likes only coffee' });
  expect(() => merge(keep, drop, 'Likes tea')).toThrow(/changed meanwhile/);
  expect(getMemory(db, id)).toMatchObject({ content: 'Likes only coffee', trashedAt: null });
});

test('many copies make one finding each, of which 100 are shown', async () => {
  const { db, save, report } = start();
  transact(db, () => Array.from({ length: 300 }, () => save('Likes tea')));
  const { findings, totals } = await report();
  expect([findings.length, totals.duplicate]).toEqual([100, 299]);
});

test('closing stops a scan before the store goes', async () => {
  const { db, env, save, review } = start();
  save('Likes tea');
  expect((await review.handlers['review.list']({}, app)).scanning).toBe(true);
  await review.close();
  db.close();
  await setImmediate();
  expect(env.logged).toEqual([]);
});
