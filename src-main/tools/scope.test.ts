import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchHost } from '../testing/scratch-host.ts';
import { scratchFolder } from '../testing/scratch.ts';

const idsIn = (text) => [...text.matchAll(/\(ID: (\d+)/g)].map((match) => Number(match[1])).sort();
const guest = { kind: 'client', name: 'cursor-vscode' };

/** Memory 1 has no project, 2 is in Work, and 3 in health. Cursor has a strict limit. */
async function strictly(projects = ['Work']) {
  const host = await scratchHost();
  const { call } = host;
  await call('memories.create', {
    content: 'The clinic found a melanoma',
    kind: 'profile',
    pinned: true,
    tags: ['private'],
  });
  await call('memories.create', { content: 'The clinic website launches in May', project: 'Work' });
  await call('memories.create', { content: 'The clinic took a biopsy', project: 'health' });
  await call('clients.permit', { id: 'cursor', access: 'read-write', projects, strict: true });
  const said = ({ message }) => message;
  return {
    call,
    read: (search, more) => host.read({ search, ...more }, guest.name).catch(said),
    write: (args) => host.write(args, guest.name).catch(said),
  };
}

test('under a strict limit, no read shows a memory with no project', async () => {
  const { read, call } = await strictly();
  for (const search of ['ALL', 'clinic']) {
    for (const project of [undefined, 'work', '*'])
      expect(idsIn(await read(search, { project }))).toEqual([2]);
    expect(idsIn(await read(search, { project: 'health' }))).toEqual([]);
  }
  expect(await read('#1')).toBe((await read('#9')).replace('9', '1'));
  const preview = await call('memories.briefing', { client: 'cursor' });
  for (const briefing of [await read('ALL', { brief: true }), preview.text]) {
    expect(idsIn(briefing)).toEqual([2]);
    expect(briefing).not.toMatch(/private|health|\d more/);
  }
});

test('a typo is never corrected to a word that only hidden memories hold', async () => {
  const { read, call } = await strictly();
  await call('memories.create', { content: 'Ask Melanomo about the biopsie', project: 'Work' });
  const replies = () =>
    Promise.all(
      ['melanoma', 'melanomq', 'melano', 'biopsy', 'biopsu', 'biop'].map((word) => read(word)),
    );
  const before = await replies();
  await call('memories.changeMany', { ids: [1, 3], trashed: true });
  expect(before).toEqual(await replies());
});

test("a limit that is not strict tells nothing of a hidden project's words", async () => {
  const { call, read } = await scratchHost();
  await call('clients.permit', { id: 'cursor', access: 'read-write', projects: ['Work'] });
  await call('memories.create', { content: 'Ask Melanomo about the biopsie', project: 'Work' });
  const replies = () =>
    Promise.all(
      ['melanoma', 'melanomq', 'melano', 'biopsy', 'biopsu'].map((search) =>
        read({ search }, 'cursor'),
      ),
    );
  const before = await replies();
  expect(before[0]).toContain('Melanomo');
  await call('memories.create', { content: 'The biopsy showed a melanoma', project: 'Health' });
  expect(await replies()).toEqual(before);
});

test('under a strict limit, no write reaches a memory with no project, or tells of it', async () => {
  const { write, call } = await strictly();
  const before = await call('memories.get', { id: 1 });
  for (const args of [
    { sTool: 'UPDATE', id: 1, content: 'Changed' },
    { sTool: 'UPDATE', ids: [2, 1], tags: ['x'] },
    { sTool: 'UPDATE', id: 2, replaces: 1 },
    { sTool: 'NEW', content: 'All clear', replaces: 1 },
    { sTool: 'DELETE', id: 1 },
    { sTool: 'RESTORE', id: 1 },
  ]) {
    expect(await write(args)).toMatch(/^No memory has ID 1;/);
  }
  for (const content of [before.content, 'melanoma']) {
    expect(await write({ sTool: 'DELETE', content })).toMatch(
      /^Nothing was deleted(?!.*melanoma)/s,
    );
  }
  expect(await write({ sTool: 'NEW', content: before.content })).toMatch(
    /^Saved as ID: 4\nIt is in the project Work\.(?!.*ID: 1)/s,
  );
  expect(await call('memories.get', { id: 1 })).toEqual(before);

  await call('memories.changeMany', { ids: [3], trashed: true });
  expect(await write({ sTool: 'DELETE', content: 'The clinic took a biopsy' })).not.toContain(
    'ID: 3',
  );
});

test('a client with a strict limit keeps its memories in its own projects', async () => {
  const { write } = await strictly(['Work', 'heron']);
  for (const args of [
    { sTool: 'NEW', content: 'Likes tea' },
    { sTool: 'UPDATE', id: 2, project: '*' },
  ]) {
    expect(await write(args)).toMatch(/give one as "project": Work, heron\.$/);
  }
  expect(await write({ sTool: 'UPDATE', id: 2, content: 'It launches in June' })).toBe(
    'Updated ID: 2',
  );
});

test('a limit stays strict through a renaming and a change of access', async () => {
  const { call, read } = await strictly();
  const { change } = await call('projects.rename', { from: 'Work', to: 'Job' });
  expect(idsIn(await read('ALL'))).toEqual([2]);
  await call('activity.undo', { change });
  expect(idsIn(await read('ALL'))).toEqual([2]);
  await call('clients.permit', { id: 'cursor', access: 'read-only', projects: ['Work'] });
  expect(idsIn(await read('ALL'))).toEqual([2]);
});

test('a limit that release 2.0.0 saved still shows the memories with no project', async () => {
  const home = scratchFolder();
  const clients = [{ id: 'cursor', access: 'read-write', projects: ['Work'] }];
  writeFileSync(join(home, 'permissions.json'), JSON.stringify({ clients, blockOthers: false }));
  const { read, write } = await scratchHost(home);
  expect(await write({ sTool: 'NEW', content: 'Likes tea' }, guest.name)).toBe('Saved as ID: 1');
  expect(await read({ search: 'ALL' }, guest.name)).toMatch(/^\(ID: 1, [\d-]+\) Likes tea$/);
});
