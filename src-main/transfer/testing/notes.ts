// Invented sources of every kind whose memories are worded otherwise than release 2.0.0 did.
import { strToU8, zipSync } from 'fflate';

const json = (value) => strToU8(JSON.stringify(value));
const zip = (files) => zipSync(files, { mtime: '2026-03-02' });

export const atlas = '0199ab12-7c3e-7d41-9a55-2f6f4f1f7d10';

export const claudeParts = {
  'manifest-9d86.json': json({
    data_files: [{ category: 'memories', export_url: 'https://example.com' }],
  }),
  'memories-000.zip': zip({
    'memories/5b1c6c1e-5f0a-4c56-9a53-2f6f4f1f7d10.json': json({
      conversations_memory: '**Work context**\n\nRuns a vet practice.',
      project_memories: { [atlas]: '- Maps are SVG' },
      memory_files: [
        {
          path: '/profile.md',
          content: '---\nname: profile\nsources: [chat]\n---\n- [stated] Lives in Ghent',
        },
        {
          path: '/people/ana-ruiz.md',
          content:
            '---\nname: ana-ruiz\ndescription: sister\naliases: [Anita]\n---\n- [stated] Is diabetic\n- [inferred] Likes jazz',
          updated_at: '2026-02-11T09:00:00Z',
        },
        { path: `/projects/${atlas}/index.md`, content: '- [stated] Ships in May' },
      ],
    }),
  }),
  'projects-000.zip': zip({
    [`projects/${atlas}.json`]: json({ uuid: atlas, name: 'Atlas', description: '' }),
  }),
  'light_metadata-000.zip': zip({ 'users.json': json([{ full_name: 'Zoë' }]) }),
};

export const reworded = {
  'headings/CLAUDE.md':
    '## Never do this\n### Database\n- Run migrations on Friday\n## Always do this\n### Database\n- Take a snapshot first\n\n| Host | Port |\n|---|---|\n| wren | 22 |\n\nTo release:\n```sh\nmake\n```\n',
  'people/Mara Quill.md': '## Health\n- Allergic to shellfish\n- Birthday is 4 May\n',
  'people/Oskar Venn.md': '## Health\n- Allergic to shellfish\n- Birthday is 19 October\n',
  'lines/pasted.txt': '# About me\nKeeps bees\nPlays the cello\nLives in Ghent\n',
  'texts/Ben.txt': 'Plays darts\n\nDislikes:\n\n- Olives\n',
  'dated/chat.txt':
    '## Carla\n[2026-02-11] - Rows on Sundays\n## Preferences\n[unknown] - Wants metric units\n',
  'rows/notes.csv':
    'title,content\nLocker at the gym,Number 41\nParking space,Number 41\nWifi,Ask the neighbour\n',
  'users/mem0.json': JSON.stringify({
    results: [
      { memory: 'Is allergic to peanuts', user_id: 'mara' },
      { memory: 'Lives in Oslo', user_id: 'oskar' },
    ],
  }),
  'graph/logseq/config.edn': '{}',
  'graph/pages/Car.md':
    'tags:: home\nplate:: 1-ABC\n\n- Insured with [[Northway]]\n  id:: 64f0\n- ## Tyres\n\t- Changed in March\n',
  'graph/journals/2025_01_02.md': '- Went running\n',
  'graph/journals/2025_01_03.md': '- Went running\n',
  'basic/brand.md':
    '---\ntitle: Brand\npermalink: brand\n---\n- [design] Primary colour is #FF5733\n- "based on" [[Old logo]]\n- part_of [[Shop]]\n',
  'code/projects/heron/memory/dora.md':
    '---\nname: Dora\ndescription: Sister\ntype: user\n---\nIs vegan.\n',
  ...Object.fromEntries(
    Object.entries(claudeParts).map(([name, bytes]) => [`claude/${name}`, bytes]),
  ),
};

/** Each is imported by itself. */
export const rewordedFolders = [
  ...new Set(Object.keys(reworded).map((name) => name.split('/')[0])),
];
