// A memory stands alone: it carries whatever says whom or what it is about.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { atlas, claudeParts, reworded } from '../testing/notes.ts';
import { folderWith, readFile, readPath } from '../testing/transfer.ts';

const noon = (date) => Date.parse(`${date}T12:00:00Z`);
const readFolder = (files, options) => readPath(folderWith(files), options);
const namesOf = ({ remarks }, kind) => remarks.find((remark) => remark.kind === kind)?.names;

test.each([
  [
    'every heading',
    '## Never\n### Database\n- Migrate\n## Always\n- Back up',
    ['Never › Database: Migrate', 'Always: Back up'],
  ],
  [
    'headings with nothing below',
    '## Use pnpm\n\n## Tests\n### Run them\n## Notes',
    ['Use pnpm', 'Tests: Run them'],
  ],
  ['lines above rules', 'Likes tea\n---\nHas a cat\n---\nRows', ['Likes tea', 'Has a cat', 'Rows']],
  ['underlined headings', 'Ana\n===\nHealth\n------\n- Diabetic', ['Ana › Health: Diabetic']],
  [
    'a title and lines',
    '# About me\nKeeps bees\nPlays the cello',
    ['About me: Keeps bees', 'About me: Plays the cello'],
  ],
  [
    'a bold line above lines',
    '**Ana**\nDiabetic\nKeeps bees',
    ['Ana: Diabetic', 'Ana: Keeps bees'],
  ],
  ['a name above a list', 'Ana\n- Diabetic\n\nBen\n- Diabetic', ['Ana: Diabetic', 'Ben: Diabetic']],
  ['pasted bullets', '- Likes tea\n-\u00a0Has a cat\n• Rows', ['Likes tea', 'Has a cat', 'Rows']],
  [
    'quoted and plain lines',
    '> Sails\n> far\nRows\n> Swims',
    ['> Sails\n> far', 'Rows', '> Swims'],
  ],
  ['a row with a cell too many', '| a |\n|---|\n| 1 | 2 |', ['a: 1; 2']],
  [
    "a shell's brackets",
    '- See [[Ana]], not `[[x]]` or [[ -f y ]]',
    ['See Ana, not `[[x]]` or [[ -f y ]]'],
  ],
  [
    'properties that only look like ours',
    '---\npin: 4821\ncolour: #FF5733\nwhen: after lunch\n---',
    ['pin: 4821; colour: #FF5733; when: after lunch'],
  ],
  [
    'short lines that start small',
    '# Me\nKeeps bees\niPhone user\neats no meat',
    ['Me: Keeps bees', 'Me: iPhone user', 'Me: eats no meat'],
  ],
  [
    'long lines that are no paragraph',
    'Has kept bees on the allotment behind the station since 2019\nLives in Ghent.',
    ['Has kept bees on the allotment behind the station since 2019', 'Lives in Ghent.'],
  ],
  [
    'an italic line above a paragraph',
    '**History**\n\n*Recent months*\n\nMoved house.',
    ['History › Recent months: Moved house.'],
  ],
  ['a field after a list', '- Call [[Ana]]\nphone:: 555', ['Call Ana', 'phone: 555']],
  [
    'names that touch the list above',
    'Ana:\n- Diabetic\nBen:\n- Vegan\n**Cy**\n- Rows\nDee\n- Sails\nBins go out on Monday.',
    ['Ana: Diabetic', 'Ben: Vegan', 'Cy: Rows', 'Cy › Dee: Sails', 'Cy: Bins go out on Monday.'],
  ],
  [
    'a bullet wrapped without an indent',
    '- Has kept bees on the allotment since he moved\nto Ghent\n- Likes tea and\nEarl Grey',
    ['Has kept bees on the allotment since he moved\nto Ghent', 'Likes tea and\nEarl Grey'],
  ],
  [
    'numbered names above bullets',
    '1. **Ana**\n- Diabetic\n\n2. Ben\n\n- Vegan',
    ['Ana: Diabetic', 'Ben: Vegan'],
  ],
  [
    'headings in HTML',
    '<details>\n<summary>Ana</summary>\n\n- Diabetic\n\n</details>\n\nRows\n\n<h2>Ben</h2>\n\n- Vegan',
    ['Ana: Diabetic', 'Rows', 'Ben: Vegan'],
  ],
  ['a field inside a line', '- [[Ana]] has [height:: 180 cm]', ['Ana has height: 180 cm']],
  ['TOML properties', '+++\ntitle = "Wifi"\nroom = "hall"\n+++\n', ['Wifi: room: hall']],
])('Markdown with %s', async (_, text, texts) => {
  expect((await readFile('notes.md', text)).texts).toEqual(texts);
});

test.each([
  [
    'bullets with commas',
    '- Is vegetarian\n- Likes phone, text, or email\n- Speaks English, French, and Welsh',
    3,
  ],
  [
    'lines with commas',
    'Is vegetarian\nLikes phone, text, or email\nSpeaks English, French, and Welsh',
    3,
  ],
  ['a first line with a comma', 'Notes, 2026\nLikes tea, coffee', 2],
])('pasted %s are no table', async (_, text, count) => {
  expect(await readFile('pasted.txt', text)).toMatchObject({
    formats: ['Plain text'],
    texts: { length: count },
  });
});

test.each([
  [
    'a.txt',
    'Never\n=====\n\nDatabase\n--------\n- Migrate\n\nUse pnpm\n========',
    ['Never › Database: Migrate', 'Use pnpm'],
  ],
  ['a.txt', 'Likes tea\n-----\nHas a cat', ['Likes tea', 'Has a cat']],
  ['a.csv', 'boat,note\nWren,Leaks\nTern,Is sold', ['Wren: Leaks', 'Tern: Is sold']],
  ['a.txt', '\x1b[32m[2026-02-11] - Sails\x1b[0m', ['Sails']],
  ['a.md', '- Sails  \n  boat:: Wren', ['Sails; boat: Wren']],
  ['a.csv', 'source,note\nchat,Sails', ['Sails']],
  ['a.csv', 'Ana,Is diabetic\nBen,Likes tea', ['Ana: Is diabetic', 'Ben: Likes tea']],
  ['a.csv', 'content,room\nLeaks,Attic\nLeaks,Cellar', ['Attic: Leaks', 'Cellar: Leaks']],
  ['a.csv', 'content,room\nLeaks,Attic\nIs cold,Cellar', ['Leaks', 'Is cold']],
  [
    'a.json',
    '[{"text":"41","label":"Locker"},{"text":"41","label":"Parking"}]',
    ['Locker: 41', 'Parking: 41'],
  ],
  [
    'a.json',
    '{"locker":41,"Ana":{"health":["Diabetic"]}}',
    ['locker: 41', 'Ana › health: Diabetic'],
  ],
  [
    'a.json',
    '{"people":[{"name":"Ana","facts":[{"text":"Sails"}]},{"name":"Ben"}]}',
    ['people › Ana: Sails', 'people: Ben'],
  ],
  ['a.md', '---\npermalink: a\n---\n- [drink] Takes tea at four', ['Takes tea at four']],
])('%s keeps what its texts are about: %j', async (name, text, texts) => {
  expect((await readFile(name, text)).texts).toEqual(texts);
});

test.each([
  ['<meta charset="utf-8"><ul><li>Sails</li></ul>', 'web page'],
  ['BEGIN:VCARD\r\nFN:Ana\r\nEND:VCARD', 'vCard'],
])('markup is refused: %j', (text, kind) => expect(readFile('a.txt', text)).rejects.toThrow(kind));

test('a folder names whose health it is, and a sync conflict is left out', async () => {
  const read = await readFolder({
    'Ana/Health.md': 'Diabetic',
    'Ben.sync-conflict-2025.md': 'Old',
  });
  expect(read.texts).toEqual(['Ana › Health: Diabetic']);
  expect(namesOf(read, 'files')).toEqual(['Ben.sync-conflict-2025.md']);
});

test("a file's name and folders say whose it is, in any format", async () => {
  const { texts } = await readFolder({
    'Ana.csv': 'note\nDiabetic',
    'Ben.json': '["Diabetic"]',
    'Cy.md': '---\ntitle: Health\n---\n- Diabetic',
    'Contacts.csv': 'name,note\nDee,Diabetic',
    'Never do/Database.md': '- Migrate',
    'People/Eve/Birthday.md': '- 4 May',
    'part-2.json': '["Rows"]',
  });
  expect(texts).toEqual([
    'Ana: Diabetic',
    'Ben: Diabetic',
    'Dee: Diabetic',
    'Cy › Health: Diabetic',
    'Never do › Database: Migrate',
    'Eve › Birthday: 4 May',
    'Rows',
  ]);
});

test("Obsidian's daily template, weekly notes, and days filed by month", async () => {
  const { memories } = await readFolder({
    '.obsidian/daily-notes.json': '{"folder":"Daily","template":"Meta/Day"}',
    'Meta/Day.md': '- Grateful for',
    'Daily/2025-W10.md': '- Ran',
    'Daily/2025/03/05.md': '- Swam',
  });
  expect(memories).toMatchObject([
    { content: 'Swam', date: '2025-03-05' },
    { content: '2025-W10: Ran' },
  ]);
});

test.each([
  ['notes.txt', '1. Ana\n- Diabetic\n2. Ben\n- Vegan', ['Ana: Diabetic', 'Ben: Vegan']],
  ['notes.txt', '- Rows\n1. Sails\n- Vegan', ['Rows', 'Sails', 'Vegan']],
  ['notes.md', '- Rows\n1. Sails\n- Vegan', ['Rows', 'Sails', 'Vegan']],
  ['notes.txt', '1. Rows\n2. Sails\n- Vegan', ['Rows', 'Sails', 'Vegan']],
  [
    'a.json',
    '[{"memory":"Vegan","metadata":{"user_id":"ana"}},{"text":"Vegan","user":{"id":2,"name":"Ben"}}]',
    ['ana: Vegan', 'Ben: Vegan'],
  ],
  [
    'a.json',
    '{"results":[],"relations":[{"source":"mara","relationship":"lives_in","target":"oslo"}]}',
    ['mara lives in oslo'],
  ],
  [
    'a.csv',
    'Vegan,2025-01-02\nOwns a Fiat,2025-01-03\nHas a cat,2025-01-04',
    ['Vegan', 'Owns a Fiat', 'Has a cat'],
  ],
  [
    'a.csv',
    'Vegan;food\nOwns a Fiat;car\nHates olives;food',
    ['Vegan', 'Owns a Fiat', 'Hates olives'],
  ],
])('%s holding %j', async (name, text, texts) => {
  expect((await readFile(name, text)).texts).toEqual(texts);
});

test("a note's name is its subject, unless it has a title or says nothing", async () => {
  const { texts } = await readFolder({
    'Ana.md': '# Health\n- Diabetic',
    'Ben.txt': 'Diabetic',
    'Cara/health.md': 'Asthma',
    'Dan/health.md': 'Asthma',
    'Dr Hale.md': '---\nphone: 555-0101\nrole: dentist\n---\n',
    'mara-quill.md': '# Mara Quill\nIs a vet',
    'my notes (2).md': '- Sails',
    'x7.md': '---\ntitle: Oskar\n---\nRows',
  });
  expect(texts).toEqual([
    ...['Ana › Health: Diabetic', 'Ben: Diabetic', 'Cara › health: Asthma', 'Dan › health: Asthma'],
    ...['Dr Hale: phone: 555-0101; role: dentist', 'Mara Quill: Is a vet', 'Sails', 'Oskar: Rows'],
  ]);
});

test('Obsidian: properties, links and journals, but no embeds or templates', async () => {
  const read = await readFolder({
    '.obsidian/templates.json': '{"folder": "Meta/Forms"}',
    'Meta/Forms/Person.md': '- {{title}}',
    '2025-03-04.md':
      '# March 4, 2025\nMet [[People/Dr Hale|the dentist]] #health ^ab12cd\n\n%% private %%\n```dataview\nLIST\n```',
    'Heat.md':
      '---\ncategories: ["[[Movies]]"]\ndirector:\n  - "[[Michael Mann]]"\naliases: [Fuego]\ncssclasses: wide\n---\n![[poster.png]]',
  });
  expect(read).toMatchObject({
    formats: ['Obsidian'],
    memories: [
      {
        content: 'Met the dentist #health',
        tags: ['health'],
        about: 'Dr Hale',
        date: '2025-03-04',
        createdAt: noon('2025-03-04'),
      },
      { content: 'Heat: director: Michael Mann', tags: ['Movies'], about: 'Fuego' },
    ],
  });
  expect(read.remarks.flatMap(({ names }) => names).sort()).toEqual([
    '![[poster.png]]',
    '%% private %%',
    'LIST',
    'Meta/Forms/',
    'cssclasses',
  ]);
});

test('Logseq: no property lines, templates or old copies', async () => {
  const read = await readFolder({
    'logseq/bak/pages/Car/2025-01-02T10_00_00.000Z.Desktop.md': '- Insured with Oldco',
    'logseq/version-files/local/pages/Car.md': '- Insured with Oldco',
    'journals/2025_01_02.md':
      '## Morning\n\t- Ran\n- TODO Pay\n  SCHEDULED: <2027-01-08 Fri>\n  :LOGBOOK:\n  :END:',
    'pages/Car___Fiat.md':
      'type:: [[Vehicle]]\n\n- Insured with #[[North Way]]\n  id:: 64f0\n  policy:: A1\n- ## Tyres\n  collapsed:: true\n\t- New\n- Trip\n  template:: trip\n\t- Where\n- Red',
  });
  expect(read.formats).toEqual(['Logseq']);
  expect(read.memories).toMatchObject([
    { content: 'Morning: Ran', date: '2025-01-02' },
    {
      content: 'TODO Pay\nSCHEDULED: <2027-01-08 Fri>',
      date: '2027-01-08',
      createdAt: noon('2025-01-02'),
    },
    { content: 'Car/Fiat: Insured with North Way; policy: A1', tags: ['Vehicle', 'North Way'] },
    { content: 'Car/Fiat › Tyres: New' },
    { content: 'Car/Fiat: Red' },
  ]);
  expect(namesOf(read, 'files')).toEqual(['logseq/bak/', 'logseq/version-files/', 'template trip']);
});

test("basic-memory's values and relations", async () => {
  const note = `${reworded['basic/brand.md']}- 'in reply to' [[Brief]] (May)\n- depends-on: [[Fonts]]\n- [[Shop]]\n- We should ask [[Ana]] first\n- [avoid] Comic Sans`;
  expect((await readFile('brand.md', note)).memories).toMatchObject([
    { content: 'Brand: Primary colour is #FF5733', tags: ['design'] },
    ...[
      'Brand based on Old logo',
      'Brand part of Shop',
      'Brand in reply to Brief (May)',
      'Brand depends on Fonts',
      'Brand links to Shop',
      'Brand: We should ask Ana first',
      'Brand › avoid: Comic Sans',
    ].map((content) => ({ content })),
  ]);
});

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

test('an unclear file in a folder is named, gives nothing, and does not block the rest', async () => {
  const files = {
    'a.csv': 'content,date\nSails,2026-03-03\nRows,01/02/2026',
    'b.csv': 'wer,was\nAna,Swims',
    'c.txt': 'Dives',
  };
  expect(await readFolder(files)).toMatchObject({
    texts: ['Dives'],
    skips: [
      { file: 'a.csv', needs: 'dateOrder' },
      { file: 'b.csv', needs: 'column' },
    ],
  });
  expect((await readFolder(files, { dateOrder: 'dmy', column: 'was' })).texts).toEqual([
    'Sails',
    'Rows',
    'Swims',
    'Dives',
  ]);
});

describe("Claude's export in parts", () => {
  const parts = { ...claudeParts, 'frames-000/artifacts/a1/page.md': 'Not a memory' };
  const expected = [
    { content: 'Work context: Runs a vet practice.', project: null },
    { content: 'Maps are SVG', project: 'Atlas' },
    { content: 'Lives in Ghent', kind: 'profile' },
    { content: 'Ana Ruiz: Is diabetic', about: 'sister, Anita', tags: ['ana-ruiz'] },
    { content: 'Ana Ruiz: Likes jazz', tags: ['ana-ruiz', 'inferred'] },
    { content: 'Ships in May', project: 'Atlas' },
  ];

  test.each(['', 'memories-000.zip', 'manifest-9d86.json'])('from %j', async (name) => {
    expect(await readPath(join(folderWith(parts), name))).toMatchObject({
      memories: expected,
      skipped: 0,
    });
  });

  test('without its projects, or without its memories', async () => {
    const read = await readFile('memories-000.zip', parts['memories-000.zip']);
    expect(namesOf(read, 'projects')).toEqual([read.memories[1].project]);
    expect(read.memories[1].project).not.toContain(atlas);
    for (const name of ['manifest-9d86.json', 'projects-000.zip']) {
      await expect(readFile(name, parts[name])).rejects.toThrow('memories-000.zip');
    }
  });
});
