import { join } from 'node:path';
import { writeTranscript } from '../../src-main/conversations/testing/transcripts.ts';
import { writeInHome } from './support.ts';

const talks = [
  [
    ...['claude-code', 'Heron', 5],
    'The API takes two seconds to answer after a quiet spell. Can you find out why?',
    'Most of that is start-up:\n\n1. **Prisma** loads its query engine, 1.4 s\n2. The first connection opens, 0.3 s\n\nYou could keep a function warm, or use a lighter client such as `kysely`.',
    "Let's drop Prisma, cold starts are too slow. Keep the migrations as plain SQL.",
    'Done. The twelve queries now use Kysely, and a cold start takes 380 ms.',
  ],
  [
    ...['codex', 'Heron', 30],
    'Add a waiting list to the booking page',
    'Added a `waiting_list` table and the Prisma model for it. People are told in the order in which they joined.',
  ],
  [
    ...['claude-code', 'Kitchen', 200],
    'Which worktop did the fitter recommend, oak or quartz?',
    'His quote lists quartz, because of the sink.',
  ],
];

/** Invented transcripts, of two sources that are followed. */
export function talkAWeek(inked) {
  for (const [client, project, hours, ...turns] of talks) {
    const talk = { cwd: join(inked.home, project), at: Date.now() - hours * 3_600_000 };
    writeTranscript(inked.home, client, turns, talk);
  }
  const sources = [
    { source: 'claude-code', roots: [join(inked.home, '.claude/projects')], following: true },
    { source: 'codex', roots: [join(inked.home, '.codex/sessions')], following: true },
  ];
  writeInHome(inked, '.inked/conversation-sources.json', JSON.stringify({ sources }));
}
