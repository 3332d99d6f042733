import { expect, test } from 'vitest';
import { scratchHost } from '../testing/scratch-host.ts';

async function holding(...memories) {
  const { write, call } = await scratchHost();
  const save = (memory) =>
    write({ sTool: 'NEW', ...(memory.content ? memory : { content: memory }) });
  for (const memory of memories) await save(memory);
  return {
    save,
    remove: (content, project) =>
      write({ sTool: 'DELETE', content, project }).catch(({ message }) => message),
    trashed: async () => (await call('memories.ids', { filter: { trashed: true } })).sort(),
  };
}

test('a memory that only holds the words is listed, and stays', async () => {
  const { remove, trashed } = await holding(
    'Does not eat pork',
    'My sister has two children. Leo likes football and swims on Tuesdays. Mia plays chess at school, and wants a telescope for her birthday.',
  );
  expect(await remove('eats pork')).toMatch(/^Nothing was deleted.*\n\(ID: 1/);
  expect(await remove('I like chess')).toMatch(/^Nothing was deleted.*\n\(ID: 2/);
  expect(await trashed()).toEqual([]);
});

test.each(['Likes tea', 'likes tea.', 'I like tea'])(
  'after "Likes tea", "%s" deletes no second memory',
  async (again) => {
    const { remove, trashed } = await holding('Likes tea', 'Likes green tea with honey');
    expect(await remove('Likes tea')).toMatch(/^Deleted ID: 1/);
    expect(await remove(again)).toMatch(/ID: 1 .*already deleted.*\n\(ID: 2/);
    expect(await trashed()).toEqual([1]);
    expect(await remove('green tea')).toMatch(/^Deleted ID: 2/);
  },
);

test.each(['Drinks green tea', 'green tea'])(
  '"%s", sent twice, is already deleted',
  async (content) => {
    const { remove } = await holding('Drinks green tea');
    expect(await remove(content)).toMatch(/^Deleted ID: 1/);
    expect(await remove(content)).toMatch(/^Already deleted ID: 1/);
  },
);

test('sent twice for a project, it spares the same text outside it', async () => {
  const { remove, trashed } = await holding(
    { content: 'Uses Postgres', project: 'heron' },
    'Uses Postgres',
  );
  expect(await remove('Uses Postgres', 'heron')).toMatch(/^Deleted ID: 1/);
  expect(await remove('Uses Postgres', 'heron')).toContain('already deleted');
  expect(await trashed()).toEqual([1]);
});

test.each(['Likes tea', 'likes tea'])(
  '"%s" deletes a text that was saved again',
  async (content) => {
    const { remove, save } = await holding('Likes tea');
    await remove(content);
    await save('Likes tea');
    expect(await remove(content)).toMatch(/^Deleted ID: 2/);
  },
);

test('labels never decide what is deleted', async () => {
  const { remove, trashed } = await holding({
    content: 'Lives in Madrid',
    about: 'home city',
    tags: ['address'],
    project: 'family',
  });
  for (const label of ['home city', 'address', 'family'])
    expect(await remove(label)).toMatch(/^Nothing was deleted/);
  expect(await trashed()).toEqual([]);
});
