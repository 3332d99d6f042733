import { execFile } from 'node:child_process';
import { expect, test } from 'vitest';
import { dataPaths } from '../src-main/platform/paths.ts';
import { programFile } from '../src-main/platform/program.ts';
import { scratchHost } from '../src-main/testing/scratch-host.ts';
import { scratchFolder } from '../src-main/testing/scratch.ts';
import { takeTurnToStart } from './start-turn.ts';

/** Runs the built hook. With no input, its standard input stays open. */
const hook = (home, args, input) =>
  new Promise((done) => {
    const line = [programFile('inked.cjs'), 'hook', ...args, '--home', home];
    const child = execFile(process.execPath, line, (error, stdout, stderr) =>
      done({ code: error?.code ?? 0, stdout, stderr }),
    );
    child.stdin.on('error', () => {});
    if (input === undefined) return;
    child.stdin.end(typeof input === 'string' ? input : JSON.stringify(input));
  });

const silence = { code: 0, stdout: '', stderr: '' };
const start = { session_id: 's', hook_event_name: 'SessionStart', source: 'startup' };

test('bad input and a bad command line end in silence and exit code 0', async () => {
  const { paths, write } = await scratchHost();
  await write({ sTool: 'NEW', content: 'Likes tea' });
  for (const [args, input] of [
    [['claude-code'], '{"hook_event_name": '],
    [['claude-code'], 'x'.repeat(17 * 2 ** 20)],
    [['claude-code'], undefined],
    [['--unknown', 'emacs'], start],
  ]) {
    expect(await hook(paths.home, args, input)).toEqual(silence);
  }
});

test('a briefing that came too late comes with the next prompt', async () => {
  const home = scratchFolder();
  // While another has the turn to start the host, none answers.
  takeTurnToStart(dataPaths({ INKED_HOME: home }));
  expect(await hook(home, ['codex'], start)).toEqual(silence);

  const { write } = await scratchHost(home);
  await write({ sTool: 'NEW', content: 'Likes tea' });
  const prompt = { session_id: 's', hook_event_name: 'UserPromptSubmit', prompt: 'Hello' };
  expect(JSON.parse((await hook(home, ['codex'], prompt)).stdout)).toEqual({
    hookSpecificOutput: {
      hookEventName: 'UserPromptSubmit',
      additionalContext: expect.stringMatching(/briefing.*Likes tea/s),
    },
  });
  expect(await hook(home, ['codex'], prompt)).toEqual(silence);
});
