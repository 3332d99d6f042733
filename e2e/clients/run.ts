// Installs the real clients, then tests them where they can reach nothing but a mock on loopback.
import { spawnSync } from 'node:child_process';
import { installClients } from './install.ts';

const missing = ['unshare', 'ip', 'tmux', 'git'].filter((tool) => spawnSync(tool, ['-V']).error);
if (process.platform !== 'linux' || missing.length) {
  console.error('These tests need Linux, with unshare, ip (iproute2), tmux and git.');
  process.exit(1);
}

installClients();

// The process namespace ends whatever a client leaves running. Its shell stays, to collect orphans.
const namespaces = ['--net', '--pid', '--fork', '--kill-child', '--mount-proc'];
if (process.getuid() !== 0) namespaces.push('--map-root-user');
const script = 'ip link set lo up && playwright test -c e2e/clients "$@"; exit $?';
const { status } = spawnSync(
  'unshare',
  [...namespaces, 'bash', '-c', script, 'bash', ...process.argv.slice(2)],
  { stdio: 'inherit' },
);
process.exit(status ?? 1);
