// The layouts of other programs: Obsidian, Logseq, basic-memory and Claude.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { atlas, claudeParts, reworded } from '../testing/notes.ts';
import { namesOf, noon, readFolder } from '../testing/reading.ts';
import { folderWith, readFile, readPath } from '../testing/transfer.ts';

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
