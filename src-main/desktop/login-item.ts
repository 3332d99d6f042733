import { mkdirSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { app } from 'electron';
import { writeAtomically } from '../platform/files.ts';
import { autostartEntry } from './autostart-entry.ts';

const hiddenFlag = '--hidden';

/** At login the app goes straight to the tray. */
export function startedHidden(argv: string[]): boolean {
  return argv.includes(hiddenFlag);
}

export function openedAtLogin(): boolean {
  return (
    startedHidden(process.argv) ||
    (process.platform === 'darwin' && app.getLoginItemSettings().wasOpenedAtLogin)
  );
}

export function setStartAtLogin(wanted: boolean): void {
  const args = [
    ...(app.isPackaged ? [] : [app.getAppPath()]),
    ...(app.commandLine.hasSwitch('no-sandbox') ? ['--no-sandbox'] : []),
    hiddenFlag,
  ];
  if (process.platform === 'darwin' && wanted && !app.isPackaged) {
    throw new Error('A login item of macOS takes no arguments, so it would open a bare Electron.');
  }
  if (process.platform !== 'linux') {
    const quoted = args.map((word) => (word.startsWith('--') ? word : `"${word}"`));
    return app.setLoginItemSettings({ openAtLogin: wanted, args: quoted });
  }

  // Electron has no login items on Linux.
  const config = process.env.XDG_CONFIG_HOME || join(homedir(), '.config');
  const path = join(config, 'autostart', 'inked.desktop');
  if (!wanted) return rmSync(path, { force: true });
  const variables = ['INKED_HOME', 'INKED_MODELS', 'INKED_NODE']
    .filter((name) => process.env[name])
    .map((name) => `${name}=${process.env[name]}`);
  mkdirSync(dirname(path), { recursive: true });
  writeAtomically(
    path,
    autostartEntry([...(variables.length ? ['env', ...variables] : []), process.execPath, ...args]),
  );
}
