import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';

test('a short run of the fuzzer finds no crash and no hang', async () => {
  const { stdout } = await promisify(execFile)(process.execPath, [
    join(import.meta.dirname, 'main.ts'),
    '--inputs',
    '1500',
  ]);
  expect(stdout.match(/300 inputs, no crash/g)).toHaveLength(5);
});
