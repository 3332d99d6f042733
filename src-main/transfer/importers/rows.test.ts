// A row or a record keeps its title, its date and whose it is.
import { describe, expect, test } from 'vitest';
import { reworded } from '../testing/notes.ts';
import { namesOf, noon } from '../testing/reading.ts';
import { readFile } from '../testing/transfer.ts';

describe('a row', () => {
  test.each([
    [
      'notes.csv',
      'title,content\nLocker,Number 41\nParking,Number 41',
      ['Locker: Number 41', 'Parking: Number 41'],
    ],
    ['a.csv', 'key,value\nblood type,O+', ['blood type: O+']],
    ['a.csv', 'name,note\nAna,Ana is a vet\nBen,', ['Ana is a vet', 'Ben']],
    [
      'a.json',
      reworded['users/mem0.json'],
      ['mara: Is allergic to peanuts', 'oskar: Lives in Oslo'],
    ],
    ['a.json', '[{"memory":"Sails","user_id":"default_user"}]', ['Sails']],
    [
      'a.json',
      '[{"memory":"Sails","user_id":1},{"memory":"Sails","user_id":2}]',
      ['User 1: Sails', 'User 2: Sails'],
    ],
    ['a.json', '{"memories":["Sails"],"user":"Ana"}', ['Ana: Sails']],
    [
      'a.csv',
      'Hates olives,note\nOwns a Fiat,car\nRows on Sundays,sport',
      ['Hates olives', 'Owns a Fiat', 'Rows on Sundays'],
    ],
    ['a.csv', 'Ana,Is diabetic\nBen,Is diabetic', ['Ana: Is diabetic', 'Ben: Is diabetic']],
  ])('keeps its title, key or user: %s %j', async (name, text, texts) => {
    expect((await readFile(name, text)).texts).toEqual(texts);
  });

  test('arrives without a date that cannot be read, and the report names it and unused columns', async () => {
    const read = await readFile(
      'a.csv',
      'Memory,Date,Mood,Empty\nSails,1-Feb,calm,\nRows,2026-02-30,,',
    );
    expect(read.texts).toEqual(['Sails', 'Rows']);
    expect([namesOf(read, 'dates'), namesOf(read, 'columns')]).toEqual([
      ['1-Feb', '2026-02-30'],
      ['Mood'],
    ]);
  });

  test.each([
    ['content,date\nSails,2020-01-08', { createdAt: noon('2020-01-08'), date: null }],
    ['content,date\nSails,2999-01-08', { date: '2999-01-08' }],
    [
      'content,created,date\nSails,2020-01-08,2020-03',
      { createdAt: noon('2020-01-08'), date: '2020-03' },
    ],
    [
      'content,kind,date\nSails,Event,2020-01-08T23:30-08:00',
      { kind: 'event', date: '2020-01-08' },
    ],
  ])('has its dates where they belong: %j', async (text, fields) => {
    const [memory] = (await readFile('a.csv', text)).memories;
    expect(memory).toMatchObject(fields);
    expect(memory.createdAt).toBe(fields.createdAt);
  });

  test.each([
    ['a.csv', 'Fact one,x\nFact two,y', { header: true }, ['Fact two']],
    ['a.csv', 'note,x\nSails,y', { header: false, column: '1' }, ['note', 'Sails']],
    [
      'a.csv',
      'Ana Ruiz,Keeps bees\nBen Ito,Has cats',
      { column: '2 (Keeps bees)' },
      ['Keeps bees', 'Has cats'],
    ],
    ['a.csv', 'content,tags\nSails,a', { as: 'lines' }, ['content,tags', 'Sails,a']],
    ['a.txt', 'Keeps bees;x\nHas cats;y', { as: 'csv' }, ['Keeps bees', 'Has cats']],
    ['a.md', '# Ana\nSails', { as: 'text' }, ['# Ana', 'Sails']],
  ])('follows what the user chose: %s %j %j', async (name, text, options, texts) => {
    expect((await readFile(name, text, options)).texts).toEqual(texts);
  });
});

test("an observation's text and date, where a fork of the reference server makes it an object", async () => {
  const entity = {
    name: 'Mara',
    entityType: 'person',
    observations: [{ text: 'Keeps bees', timestamp: '2025-05-01T10:00:00Z' }],
  };
  expect((await readFile('memory.jsonl', JSON.stringify(entity))).memories).toMatchObject([
    { content: 'Mara: Keeps bees', createdAt: Date.parse('2025-05-01T10:00:00Z') },
  ]);
});
