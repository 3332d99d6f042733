import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { eraseMemories } from '../memories/erase.ts';
import { eraseVersions } from '../memories/erased-versions.ts';
import { historyOf } from '../memories/revisions.ts';
import { undoChanges } from '../memories/undo.ts';
import { settleConflict, unsettled } from '../review/conflicts.ts';
import { conflictsOf, daysAgo, pair, send } from './testing/pair.ts';
import { computer, fileWith, sample } from './testing/transfer.ts';

vi.mock('./read/in-worker.ts', () => import('./testing/in-this-thread.ts'));

async function bothWays(one, other) {
  await send(one, other);
  await send(other, one);
  for (const [from, to] of [
    [one, other],
    [other, one],
  ]) {
    expect(await send(from, to)).toMatchObject({ added: 0, updated: 0, change: null });
  }
}

function atTime(time, work) {
  const clock = vi.spyOn(Date, 'now').mockReturnValue(time);
  work();
  clock.mockRestore();
}

test('tagging neither takes back an edit nor brings back what was deleted', async () => {
  const { laptop, desk } = await pair('Takes 10 mg');
  laptop.save('Smokes', { createdAt: daysAgo(50) });
  await send(laptop, desk);
  laptop.edit(1, { content: 'Takes 20 mg' }, daysAgo(2));
  laptop.edit(2, { trashed: true }, daysAgo(2));
  for (const id of [1, 2]) desk.edit(id, { tags: ['health'] });
  await bothWays(laptop, desk);
  for (const side of [laptop, desk]) {
    expect(side.all()).toMatchObject([
      { content: 'Takes 20 mg', tags: ['health'], trashedAt: null },
      { content: 'Smokes', tags: ['health'], trashedAt: expect.any(Number) },
    ]);
    expect(conflictsOf(side)).toEqual([]);
  }
});

test('each label and each tag merges by itself', async () => {
  const { laptop, desk } = await pair('Lives in Porto', { tags: ['old', 'home'], pinned: true });
  const successor = laptop.save('Lives in Faro');
  const { uid } = laptop.all().find(({ id }) => id === successor);
  laptop.edit(1, { replacedBy: uid, about: 'home city', tags: ['home', 'city'] });
  desk.edit(1, { kind: 'profile', date: '2020-05', pinned: false, tags: ['old', 'home', 'pt'] });
  await bothWays(laptop, desk);
  expect(laptop.all()).toEqual(desk.all());
  expect(desk.all()[0]).toMatchObject({
    ...{ replacedBy: uid, about: 'home city', kind: 'profile', date: '2020-05', pinned: false },
  });
  expect(desk.all()[0].tags.sort()).toEqual(['city', 'home', 'pt']);
});

test('no conflict takes a memory out of every project', async () => {
  const { laptop, desk } = await pair('Sees a therapist', { project: 'work' });
  laptop.edit(1, { project: 'private' }, daysAgo(2));
  desk.edit(1, { project: null });
  await bothWays(laptop, desk);
  for (const side of [laptop, desk]) expect(side.all()[0].project).toBe('private');
});

test('a date in the future neither wins over a later edit nor sticks to it', async () => {
  const { laptop, desk } = await pair();
  atTime(Date.UTC(2096, 0), () => laptop.edit(1, { content: 'Lives in Faro' }));
  await send(laptop, desk);
  desk.edit(1, { content: 'Lives in Braga' });
  expect(historyOf(desk.db, 1)[0].content).toBe('Lives in Braga');
  expect(historyOf(desk.db, 1)[0].at).toBeLessThan(daysAgo(-1));
  await bothWays(laptop, desk);
  for (const side of [laptop, desk]) {
    expect([side.live(), conflictsOf(side)]).toEqual([['Lives in Braga'], []]);
  }
  const fresh = computer();
  await send(laptop, fresh);
  fresh.edit(1, { pinned: true });
  expect(historyOf(fresh.db, 1)[0]).toMatchObject({ pinned: true, content: 'Lives in Braga' });
  expect(historyOf(fresh.db, 1)[0].at).toBeLessThan(daysAgo(-1));
});

async function inConflict() {
  const { laptop, desk } = await pair('Takes 10 mg', { project: 'health' });
  laptop.edit(1, { content: 'Takes 15 mg' }, daysAgo(2));
  desk.edit(1, { content: 'Takes 20 mg' }, daysAgo(1));
  await bothWays(laptop, desk);
  for (const side of [laptop, desk]) {
    expect(conflictsOf(side)).toEqual([['Takes 20 mg', 'Takes 15 mg']]);
  }
  const settle = (input) =>
    settleConflict(laptop.db, 'app', { key: unsettled(laptop.db)[0].key, ...input });
  return { laptop, desk, settle };
}

test.each([
  [{ content: 'Takes 20 mg' }, ['Takes 20 mg']],
  [{ content: 'Takes 15 mg' }, ['Takes 15 mg']],
  [{ content: 'Takes 20 mg', separately: ['Takes 15 mg'] }, ['Takes 20 mg', 'Takes 15 mg']],
])('a conflict that is settled with %j is settled everywhere', async (choice, texts) => {
  const { laptop, desk, settle } = await inConflict();
  settle(choice);
  await bothWays(desk, laptop);
  for (const side of [laptop, desk]) {
    expect([side.live(), conflictsOf(side)]).toEqual([texts, []]);
    expect(side.all().map(({ project }) => project)).toEqual(texts.map(() => 'health'));
  }
});

test('a label leaves a conflict open, and undoing its settling opens it again', async () => {
  const { laptop, settle } = await inConflict();
  laptop.edit(1, { pinned: true });
  const { key } = unsettled(laptop.db)[0];
  const { change } = settle({ content: 'Takes 15 mg' });
  expect(() => settleConflict(laptop.db, 'app', { key, content: 'x' })).toThrow('meanwhile');
  await undoChanges(laptop.db, 'app', [change]);
  expect(conflictsOf(laptop)).toEqual([['Takes 20 mg', 'Takes 15 mg']]);
});

function twins() {
  const [laptop, desk] = [computer(), computer()];
  laptop.save('Rent is 900', { tags: ['money'], createdAt: daysAgo(9) });
  desk.save('Rent is 900', { tags: ['flat'], pinned: true, createdAt: daysAgo(8) });
  return { laptop, desk };
}

const links = {
  'both ways': ({ laptop, desk }) => bothWays(laptop, desk),
  'to it only': ({ laptop, desk }) => send(desk, laptop),
  'from it only': ({ laptop, desk }) => send(laptop, desk),
  'not at all': () => {},
};

test.each(Object.keys(links))('a text saved twice and merged %s is one memory', async (how) => {
  for (const [patch, texts] of [
    [{ content: 'Rent is 950' }, ['Rent is 950']],
    [{ trashed: true }, []],
  ]) {
    const { laptop, desk } = twins();
    await links[how]({ laptop, desk });
    laptop.edit(1, patch);
    await send(desk, laptop);
    expect(laptop.live()).toEqual(texts);
    await bothWays(laptop, desk);
    for (const side of [laptop, desk]) {
      expect([side.live(), conflictsOf(side)]).toEqual([texts, []]);
      expect(side.all().map(({ tags, pinned }) => [tags.sort(), pinned])).toEqual([
        [['flat', 'money'], true],
      ]);
    }
  }
});

test('erasing a twin reaches the other, and what a twin replaced points at it', async () => {
  const { laptop, desk } = twins();
  const old = desk.save('Rent is 800');
  desk.edit(old, { replacedBy: desk.all()[0].uid });
  await send(desk, laptop);
  expect(laptop.all()[1].replacedBy).toBe(laptop.all()[0].uid);
  await eraseMemories(laptop.db, [1]);
  await bothWays(desk, laptop);
  for (const side of [laptop, desk]) expect(side.live()).toEqual(['Rent is 800']);
});

test('a text that was saved again after its deletion is a new memory', async () => {
  const { laptop, desk } = await pair('Rent is 900');
  laptop.edit(1, { trashed: true }, daysAgo(2));
  laptop.save('Rent is 900');
  await bothWays(laptop, desk);
  for (const side of [laptop, desk]) expect(side.live()).toEqual(['Rent is 900']);
  const third = computer();
  third.save('Rows');
  third.edit(third.save('Sails', { createdAt: daysAgo(9) }), { trashed: true }, daysAgo(5));
  desk.save('Sails');
  await send(third, desk);
  expect(desk.live()).toContain('Sails');
});

test('exports of release 2.0.0 merge field by field', async () => {
  const here = computer();
  for (const name of ['laptop', 'desk', 'laptop']) {
    await here.import(sample(`release-2.0.0-${name}.json`));
  }
  expect(here.all().map((one) => [one.content, one.tags, one.trashedAt !== null])).toEqual([
    ['Takes 20 mg', ['health'], false],
    ['Smokes', ['health'], true],
    ['Lives in Braga', [], false],
    ['Rent is 950', [], false],
  ]);
  expect(conflictsOf(here)).toEqual([['Lives in Braga', 'Lives in Faro']]);
});

test('a record that was edited by hand counts as an edit', async () => {
  const { laptop, desk } = await pair();
  laptop.edit(1, { pinned: true });
  const json = JSON.parse(readFileSync(await laptop.exportFile(), 'utf8'));
  json.memories[0].content = 'Lives in Faro';
  await desk.import(fileWith('edited.json', JSON.stringify(json)));
  expect([desk.live(), conflictsOf(desk)]).toEqual([['Lives in Faro'], []]);
});

test('erasing a version does not let a deletion overrule an edit made elsewhere', async () => {
  const { laptop, desk } = await pair('Wifi is in the hall');
  atTime(daysAgo(3), () => desk.edit(1, { content: 'Wifi: hunter2' }));
  atTime(daysAgo(2), () => laptop.edit(1, { content: 'Wifi: ask Ana' }));
  atTime(daysAgo(1), () => desk.edit(1, { trashed: true }));
  await bothWays(laptop, desk);
  const stands = [{ content: 'Wifi: ask Ana', trashedAt: null }];
  expect(desk.all()).toMatchObject(stands);

  const secret = historyOf(desk.db, 1).find(({ content }) => content === 'Wifi: hunter2');
  await eraseVersions(desk.db, desk.all()[0], [secret.id]);
  await send(laptop, desk);
  await send(desk, laptop);
  for (const one of [laptop, desk]) expect(one.all()).toMatchObject(stands);
});

test('the report counts the texts that both computers edited, once', async () => {
  const { laptop, desk } = await pair('Takes 10 mg');
  laptop.edit(1, { content: 'Takes 20 mg' });
  desk.edit(1, { content: 'Takes 15 mg' });
  expect(await send(laptop, desk, { dryRun: true })).toMatchObject({ conflicts: 1 });
  expect(await send(laptop, desk)).toMatchObject({ conflicts: 1 });
  expect(await send(laptop, desk)).toMatchObject({ conflicts: 0 });
});
