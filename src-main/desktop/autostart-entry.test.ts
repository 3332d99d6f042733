import { expect, test } from 'vitest';
import { autostartEntry } from './autostart-entry.ts';

test('a path stays one argument, whatever it holds', () => {
  expect(autostartEntry(['/opt/my apps/$x 100% "a"\nb', '--hidden'])).toContain(
    String.raw`Exec="/opt/my apps/\\$x 100%% \\"a\\"\nb" "--hidden"`,
  );
});
