import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/fixture.ts';

/** Runs the command that `connect --automatic` wrote, through this system's shell. */
async function installedHook(inked) {
  expect((await inked.run(['connect', 'codex', '--automatic'])).code).toBe(0);
  const { hooks } = JSON.parse(readFileSync(join(inked.home, '.codex', 'hooks.json'), 'utf8'));
  const { command } = hooks.SessionStart[0].hooks[0];
  // A path that needs quotes makes it a command for PowerShell.
  const shell = command.startsWith('& ') ? 'powershell.exe' : true;
  return (input) => {
    const options = { shell, input, env: inked.env, cwd: inked.home, encoding: 'utf8' };
    const { status, stdout } = spawnSync(command, options);
    expect(status).toBe(0);
    return stdout && JSON.parse(stdout).hookSpecificOutput.additionalContext;
  };
}

let conversations = 0;
const event = (fields) => JSON.stringify({ session_id: `c${conversations++}`, ...fields });
const start = () => event({ hook_event_name: 'SessionStart', source: 'startup' });

test('the installed hook briefs a conversation, and recalls for a prompt', async ({ inked }) => {
  const hook = await installedHook(inked);
  await inked.run(['write', 'Zoë is allergic to penicillin']);
  const prompt = () =>
    event({ hook_event_name: 'UserPromptSubmit', prompt: 'Is Zoë allergic to penicillin?' });
  // Polled, because on a busy computer the hook gives up sooner than keep the client waiting.
  for (const input of [start, prompt, () => `\uFEFF${start()}\r\n`]) {
    await expect.poll(() => hook(input())).toContain('Zoë is allergic to penicillin');
  }
  expect(['', 'not json'].map(hook)).toEqual(['', '']);
});

test('the installed hook starts a host that outlives it', async ({ inked }) => {
  const hook = await installedHook(inked);
  await inked.run(['write', 'Keeps bees']);
  await inked.run(['stop']);
  await expect.poll(() => hook(start()), { timeout: 60_000 }).toContain('Keeps bees');
  expect(await inked.status()).toMatchObject({ running: true, host: 'windowless' });
});
