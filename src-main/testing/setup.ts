import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { afterAll } from 'vitest';

// No test may reach the user's own memories or client configs, even by mistake.
const home = mkdtempSync(join(tmpdir(), 'inked-home-'));
process.env.HOME = process.env.USERPROFILE = home;
process.env.APPDATA = join(home, 'AppData', 'Roaming');
process.env.LOCALAPPDATA = join(home, 'AppData', 'Local');
for (const name of Object.keys(process.env)) {
  if (
    /^(INKED_(HOME|MODELS)|XDG_CONFIG_HOME|CODEX_HOME|COPILOT_HOME|CLINE_\w+|CLAUDE_CONFIG_DIR|GEMINI_CLI_HOME)$/.test(
      name,
    )
  )
    Reflect.deleteProperty(process.env, name);
}
afterAll(() => rmSync(home, { recursive: true, force: true }));

fc.configureGlobal({ seed: 20_260_302 });
