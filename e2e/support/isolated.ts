import { spawnSync } from 'node:child_process';

/** Ends this process, with a message, unless the machine has namespaces and these tools. */
export function requireTools(...tools) {
  const missing = ['unshare', 'ip', ...tools].filter(
    (tool) => spawnSync(tool, ['--version']).error,
  );
  if (process.platform === 'linux' && !missing.length) return;
  console.error(`These tests need Linux, with unshare, ip (iproute2), ${tools.join(' and ')}.`);
  process.exit(1);
}

/** Runs a suite where it can reach nothing but its own servers on loopback, and exits. */
export function runIsolated(suite) {
  // The process namespace ends whatever a test leaves running. Its shell stays, to collect orphans.
  const namespaces = ['--net', '--pid', '--fork', '--kill-child', '--mount-proc'];
  if (process.getuid() !== 0) namespaces.push('--map-root-user');
  const script = 'ip link set lo up && playwright test -c "$@"; exit $?';
  const { status } = spawnSync(
    'unshare',
    [...namespaces, 'bash', '-c', script, 'bash', suite, ...process.argv.slice(2)],
    { stdio: 'inherit' },
  );
  process.exit(status ?? 1);
}
