// `npm run fuzz -- [--inputs N] [--seed N]`. It watches from outside, since a hang cannot report itself.
import { fork } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

const maxSilenceMs = 60_000;
const maxMiB = 1024;

const { values } = parseArgs({
  options: {
    inputs: { type: 'string', default: '100000' },
    seed: { type: 'string', default: '1' },
  },
});
const home = mkdtempSync(join(tmpdir(), 'inked-fuzz-'));
const child = fork(join(import.meta.dirname, 'run.ts'), [home, values.inputs, values.seed], {
  execArgv: [`--max-old-space-size=${maxMiB / 2}`],
});

function stop(reason: string): void {
  console.error(reason);
  child.kill('SIGKILL');
}

let peakMiB = 0;
const watchdog = setTimeout(
  () => stop(`No input finished in ${maxSilenceMs / 1000} s.`),
  maxSilenceMs,
);
child.on('message', (bytes) => {
  watchdog.refresh();
  peakMiB = Math.max(peakMiB, Math.round(Number(bytes) / 2 ** 20));
  if (peakMiB > maxMiB) stop(`The process grew past ${maxMiB} MiB.`);
});
child.on('exit', (code) => {
  rmSync(home, { recursive: true, force: true });
  console.log(
    `${code === 0 ? 'Passed' : 'Failed'} with seed ${values.seed}, in at most ${peakMiB} MiB.`,
  );
  process.exit(code ?? 1);
});
