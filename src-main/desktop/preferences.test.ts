// Electron is a stand-in here, because its login items and menus exist only on macOS and Windows.
import { readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { app, Menu } from 'electron';
import { afterEach, expect, test, vi } from 'vitest';
import { applySettings } from './preferences.ts';

vi.mock('./windows.ts', () => ({ showQuickAdd() {} }));
vi.mock('electron', () => ({
  app: {
    getAppPath: () => 'C:\\My code\\inked',
    commandLine: { hasSwitch: () => false },
    setLoginItemSettings: vi.fn(),
    getLoginItemSettings: vi.fn(),
  },
  Menu: { buildFromTemplate: (template) => template, setApplicationMenu: vi.fn() },
  globalShortcut: { unregisterAll() {} },
  nativeTheme: {},
}));

const { platform } = process;
afterEach(() => Object.defineProperty(process, 'platform', { value: platform }));

function on(system, item, isPackaged = true) {
  Object.defineProperty(process, 'platform', { value: system });
  app.isPackaged = isPackaged;
  app.getLoginItemSettings.mockReturnValue(item);
  app.setLoginItemSettings.mockClear();
}

const apply = (startAtLogin, before = null) =>
  applySettings({ language: 'es', shortcut: '', startAtLogin }, before, (error) => {
    throw error;
  });

test('Windows gets the arguments unquoted', () => {
  on('win32', { openAtLogin: true, launchItems: [] }, false);
  expect(apply(true).loginWorks).toBe(true);
  expect(app.setLoginItemSettings.mock.calls).toEqual([
    [{ openAtLogin: true, args: ['C:\\My code\\inked', '--hidden'] }],
  ]);
});

test.each(['requires-approval', 'not-found'])(
  'macOS refusing with %s shows until it is allowed',
  (status) => {
    on('darwin', { openAtLogin: false, status });
    const refused = apply(true, apply(false));
    expect(refused.loginWorks).toBe(false);
    on('darwin', { openAtLogin: true, status: 'enabled' });
    expect(apply(true, refused).loginWorks).toBe(true);
  },
);

test('starting the app does not switch back on what Task Manager has switched off', () => {
  on('win32', { openAtLogin: true, launchItems: [{ name: 'app.inked.desktop', enabled: false }] });
  expect(apply(true).loginWorks).toBe(false);
  expect(app.setLoginItemSettings).not.toHaveBeenCalled();
});

test("an autostart entry that the desktop has switched off stays so until Inked's switch is used", (context) => {
  context.skip(platform === 'win32', 'Windows cannot flush a folder as Linux does');
  on('linux');
  const entry = join(homedir(), '.config', 'autostart', 'inked.desktop');
  expect(apply(true).loginWorks).toBe(true);
  writeFileSync(entry, `${readFileSync(entry, 'utf8')}Hidden=true\n`);
  const started = apply(true);
  expect(started.loginWorks).toBe(false);
  expect(apply(true, apply(false, started)).loginWorks).toBe(true);
});

test.each([
  ['darwin', [{ role: 'windowMenu', label: 'Ventana' }]],
  ['win32', []],
])('the Window menu on %s', (system, expected) => {
  on(system);
  apply(false);
  const [menus] = Menu.setApplicationMenu.mock.lastCall;
  expect(menus.filter(({ role }) => role === 'windowMenu')).toEqual(expected);
});
