import { expect, test } from 'vitest';
import { getMemory } from '../db/queries.ts';
import { scratchStore } from '../testing/scratch.ts';
import { listActivity } from './activity.ts';
import { changeAtOnce, editMemory } from './changes.ts';

function start() {
  const { db, save } = scratchStore();
  const latest = () => listActivity(db, { limit: 1 }).entries[0];
  function edit(...patches) {
    changeAtOnce(db, 'app', 'edit', (change) => {
      for (const [id, patch] of patches) editMemory(db, change, id, patch);
    });
    return latest();
  }
  return { db, save, latest, edit };
}

test('an entry counts memories, and compares each with how it stood before the change', () => {
  const { save, edit } = start();
  save('Takes 10 mg');
  save('Likes tea');
  const entry = edit(
    [1, { content: 'Takes 2' }],
    [2, { pinned: true }],
    [1, { content: 'Takes 20 mg' }],
  );
  expect(entry.count).toBe(2);
  expect(entry.memories).toEqual([
    { id: 1, before: 'Takes 10 mg', content: 'Takes 20 mg' },
    { id: 2, content: 'Likes tea', labels: { pinned: true } },
  ]);
});

test('an edit deep in a long text is shown where it is', () => {
  const { save, edit } = start();
  const around = (middle) => `${'word '.repeat(500)}${middle}${' word'.repeat(500)}`;
  save(around('Tuesday'));
  const [{ before, content }] = edit([1, { content: around('Friday') }]).memories;
  expect(before).toMatch(/^….{50,70}Tuesday.{50,70}…$/);
  expect(content).toBe(before.replace('Tuesday', 'Friday'));
});

test('an entry names the labels that it set, and what replaced a memory', () => {
  const { db, save, latest, edit } = start();
  save('Lives in Madrid', { kind: 'profile', about: 'home' });
  expect(latest().memories[0].labels).toEqual({ kind: 'profile', about: 'home' });
  const replacedBy = getMemory(db, save('Moved to Valencia')).uid;
  const labels = (patch) => edit([1, patch]).memories[0].labels;
  expect(labels({ replacedBy, about: null })).toEqual({ about: null, former: true, successor: 2 });
  expect(labels({ replacedBy: null })).toEqual({ former: false });
});
