import * as fs from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, idsIn, test } from './support/fixture.ts';

const fixtures = join(import.meta.dirname, '../src-main/original/fixtures');

function install(inked, version, except = []) {
  const names = fs
    .readdirSync(join(fixtures, version))
    .filter((name) => ![...except, 'expected.json'].includes(name));
  fs.mkdirSync(inked.data, { recursive: true });
  for (const name of names)
    fs.writeFileSync(join(inked.data, name), fs.readFileSync(join(fixtures, version, name)));
  return names;
}

for (const version of fs.readdirSync(fixtures)) {
  test(`a store of ${version} is taken over whole, and left untouched`, async ({ inked }) => {
    const names = install(inked, version);
    const expected = JSON.parse(fs.readFileSync(join(fixtures, version, 'expected.json'), 'utf8'));
    const { read, save } = await inked.client();
    expect(await read('ALL')).toBe(
      expected
        .map(
          (row) =>
            `(ID: ${row.id}, ${row.created_at.slice(0, 10)}) ${row.content.replaceAll('\n', '\n  ')}`,
        )
        .reverse()
        .join('\n'),
    );
    expect(idsIn(await read('火锅'))).toEqual([4]);
    expect(await save('Something new')).toBe(6);

    await inked.run(['stop']);
    expect(
      fs.readdirSync(inked.data).filter((name) => /^(memories|key|original)/.test(name)),
    ).toEqual(names);
    for (const name of names) {
      expect(
        fs
          .readFileSync(join(inked.data, name))
          .equals(fs.readFileSync(join(fixtures, version, name))),
      ).toBe(true);
    }
  });
}

test('later rows are picked up, and what was deleted here stays deleted', async ({ inked }) => {
  install(inked, 'inked-1.1');
  const { read, save, write } = await inked.client();
  expect(await save('Saved here')).toBe(6);
  await write({ sTool: 'DELETE', id: 1 });

  const original = new Database(join(inked.data, 'memories.db'));
  original.exec(
    `INSERT INTO memories (content) VALUES ('Saved there first'), ('${'long '.repeat(300_000)}')`,
  );
  original.close();
  expect(await read('#7')).toContain('long long');
  expect(await read('#8')).toContain('Saved there first');
  expect(await read('#6')).toContain('Saved here');

  await inked.run(['stop']);
  fs.utimesSync(join(inked.data, 'memories.db'), new Date(), new Date());
  expect(idsIn(await read('ALL')).sort()).toEqual([2, 4, 5, 6, 7, 8]);
});

test('a missing key is reported, and its rows get their ids when it turns up', async ({
  inked,
}) => {
  install(inked, 'inked-1.0.4', ['key.dat']);
  const { read, save } = await inked.client();
  expect(await save('Works without the key')).toBe(6);
  expect(await read('ALL')).toMatch(/4 encrypted memories.*key\.dat, is missing/);
  expect((await inked.status()).problems.join()).toContain('key.dat');

  fs.writeFileSync(join(inked.data, 'key.dat'), Buffer.alloc(32, 7));
  expect(await read('ALL')).toContain('does not fit');
  fs.copyFileSync(join(fixtures, 'inked-1.0.4', 'key.dat'), join(inked.data, 'key.dat'));
  const all = await read('ALL');
  expect(idsIn(all).sort()).toEqual([1, 2, 4, 5, 6]);
  expect(all).not.toContain('key.dat');
});
