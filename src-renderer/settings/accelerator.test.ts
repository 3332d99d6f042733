import { expect, test } from 'vitest';
import { isUsedByApps } from '../../src-main/api/settings.ts';
import { acceleratorOf } from './accelerator.ts';

test.each([
  'Control+C',
  'Command+V',
  'Control+Shift+Z',
  'Control+Left',
  'Command+1',
  'Alt+F4',
  'Control+F5',
  'Alt+2',
])('%s is left to other apps', (keys) => {
  expect(isUsedByApps(keys)).toBe(true);
});

test.each(['Control+Alt+J', 'Command+Alt+Shift+M', 'Control+Shift+Space', 'Control+F9'])(
  '%s can be the shortcut',
  (keys) => expect(isUsedByApps(keys)).toBe(false),
);

test('a key is named by its place when Option turns it into a sign', () => {
  const held = { metaKey: true, altKey: true };
  expect(acceleratorOf({ key: 'µ', code: 'KeyM', ...held }, true)).toBe('Command+Alt+M');
  expect(acceleratorOf({ key: 'Alt', code: 'AltLeft', ...held }, true)).toBeNull();
  expect(acceleratorOf({ key: 'M', code: 'KeyM', shiftKey: true }, true)).toBeNull();
});
