import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchEnvironment } from '../src-main/testing/scratch.ts';
import { createLink } from './link.ts';

vi.mock('../src-main/wire/connect.ts', async (original) => ({
  ...(await original()),
  connectToHost: async () => ({
    welcome: { host: 'windowless', version: '0.0.1' },
    call: async () => null,
    closed: new Promise(() => {}),
  }),
}));

test('a tool call ends in time while an outdated host is slow to make way', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const link = createLink(scratchEnvironment().paths, () => ({ kind: 'client', name: 'test' }));
  const failed = vi.fn();
  link.call('tools.read', { arguments: { search: 'ALL' } }).catch(failed);
  await vi.advanceTimersByTimeAsync(55_000);
  expect(failed.mock.calls[0]?.[0].message).toContain('did not answer in time');
});
