import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  claudeCodeRecords,
  jsonLines,
  put,
} from '../../src-main/conversations/testing/transcripts.ts';
import { programFile } from '../../src-main/platform/program.ts';
import { distinctTexts } from '../data.ts';
import { spread, timed, type Spread } from '../metrics.ts';
import { cpuSeconds, peakMiB } from '../processes.ts';
import { count, figure, table } from '../report/table.ts';
import { inScratch, results, type Part, type Run } from '../run.ts';
import { homeIn, importFile, writeImportFile } from '../servers/inked.ts';
import { connect } from '../servers/server.ts';

interface Row {
  megabytes: number;
  seconds: number;
  cpuSeconds: number;
  peakMiB: number;
  databaseMiB: number;
  /** Of another client's reads of memories, meanwhile. */
  slowestRead: number;
  /** Of searches of conversations, afterwards. */
  search: Spread;
}

const rows = results<Row>('conversations', ({ megabytes }) => megabytes);

const exchanges = 100;
const memories = 1000;

/** An exchange is a short prompt, a tool call with 8 kB of output, and a reply of about 1.5 kB. */
function writeTranscripts(folder: string, texts: string[], megabytes: number): void {
  let drawn = 0;
  const draw = (length: number): string =>
    Array.from({ length }, () => texts[drawn++ % texts.length]).join(' ');
  for (let [file, bytes] = [0, 0]; bytes < megabytes * 1e6; file++) {
    const turns = Array.from({ length: exchanges }, (_, at) => [
      draw(1),
      [{ type: 'tool_use', id: 'call', name: 'Read', input: { file_path: 'notes.txt' } }],
      [{ type: 'tool_result', tool_use_id: 'call', content: draw(80).slice(0, 8000) }],
      // A name that no other reply has, so that the vocabulary keeps growing.
      `${draw(10)} See part${file}x${at}.`,
    ]).flat();
    const talk = { cwd: join(folder, `project-${file % 20}`), at: Date.now() - file * 3_600_000 };
    const lines = jsonLines(claudeCodeRecords(turns, talk));
    put(join(folder, '.claude', 'projects', String(file % 20), `${file}.jsonl`), lines);
    bytes += Buffer.byteLength(lines);
  }
}

async function measureSize(run: Run, folder: string, megabytes: number): Promise<Row> {
  const home = homeIn(run, folder);
  const texts = distinctTexts(run.corpus);
  const queries = run.corpus.questions.map(({ query }) => query);
  writeTranscripts(folder, texts, megabytes);
  const bridge = await connect(process.execPath, [programFile('inked.cjs')], home.env);
  let figures;
  try {
    const saved = texts.slice(0, memories);
    await importFile(home, writeImportFile(folder, saved), saved.length);
    await home.command('backup');
    await home.command('stop');
    await bridge.call('read', { search: queries[0] });
    const pid = (await home.status())?.pid ?? NaN;
    const cpuBefore = cpuSeconds(pid);

    let [isAdding, slowestRead] = [true, 0];
    const adding = timed(() => home.command('conversations', 'add', 'claude-code')).finally(
      () => (isAdding = false),
    );
    for (let at = 0; isAdding; at++) {
      const search = queries[at % queries.length];
      slowestRead = Math.max(slowestRead, await timed(() => bridge.call('read', { search })));
      await sleep(100);
    }
    const seconds = (await adding) / 1000;
    const used = { cpuSeconds: cpuSeconds(pid) - cpuBefore, peakMiB: peakMiB(pid) };

    const times: number[] = [];
    for (const search of queries.slice(0, 100))
      times.push(await timed(() => bridge.call('read', { search, in: 'conversations' })));
    figures = { seconds, ...used, slowestRead, search: spread(times) };
  } finally {
    await bridge.close();
    await home.command('stop');
  }
  return { megabytes, ...figures, databaseMiB: statSync(home.paths.conversations).size / 2 ** 20 };
}

export const conversations: Part = {
  async measure(run) {
    for (const megabytes of run.megabytes ?? [100, 1000])
      rows.add(run, await inScratch(run, (folder) => measureSize(run, folder, megabytes)));
  },

  tables: (run) => ({
    conversations: table(
      [
        'Transcripts, MB',
        'Time, s',
        'Host CPU, s',
        'Host peak memory, MiB',
        'Database, MiB',
        'Slowest other read, ms',
        'Search, median ms',
        'p95',
      ],
      rows
        .all(run)
        .sort((a, b) => a.megabytes - b.megabytes)
        .map((row) => [
          count(row.megabytes),
          ...[row.seconds, row.cpuSeconds, row.peakMiB, row.databaseMiB, row.slowestRead].map(
            figure,
          ),
          ...[row.search.median, row.search.p95].map(figure),
        ]),
    ),
  }),
};
