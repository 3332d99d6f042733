// The host without Electron. A bridge starts it when nothing answers on the socket.
import '../platform/small-heap.ts';
import { codeOf, InkedError, messageOf } from '../api/errors.ts';
import { appendToLog, describeForLog } from '../platform/log.ts';
import { dataPaths } from '../platform/paths.ts';
import { nodeProblem } from '../platform/program.ts';

const paths = dataPaths();
const idleMs = (Number(process.env.INKED_IDLE_SECONDS) || 60) * 1000;

async function main(): Promise<void> {
  const problem = nodeProblem();
  if (problem) throw new InkedError('unavailable', problem);

  // Loaded only now, because SQLite's binding crashes an older Node.
  const { startHost } = await import('./host.ts');
  const stop = (): void => void host?.close().finally(() => process.exit(0));
  const host = await startHost({ kind: 'windowless', paths, stop });
  // `npm start` runs it in a terminal, where it stays until it is stopped.
  const foreground = process.argv.includes('--foreground');
  if (foreground)
    process.stderr.write(
      host ? 'Inked is running. Press Ctrl+C to stop it.\n' : 'Inked is already running.\n',
    );
  if (!host) return;

  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, stop);
  process.on('unhandledRejection', (error) => host.env.log(`Unhandled: ${describeForLog(error)}`));
  process.on('uncaughtExceptionMonitor', (error) =>
    host.env.log(`Crashed: ${describeForLog(error)}`),
  );

  if (foreground) return;
  setInterval(() => host.idleFor() >= idleMs && stop(), Math.min(1000, idleMs / 4));
}

// The bridge that reads this stream is usually gone long before the host is.
process.stderr.on('error', () => {});

main().catch((error: unknown) => {
  appendToLog(paths.log, `Could not start: ${describeForLog(error)}`);
  const cause = codeOf(error) || messageOf(error).split('\n')[0];
  process.stderr.write(
    error instanceof InkedError
      ? `${error.message}\n`
      : `Inked could not start in ${paths.home} (${cause}); check that this folder can be written to, or run "inked doctor".\n`,
  );
  process.exit(1);
});
