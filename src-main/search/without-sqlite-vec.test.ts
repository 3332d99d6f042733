import { expect, test, vi } from 'vitest';
import { scratchSearch, standInEmbedder } from './testing/stand-in.ts';

const { tried } = vi.hoisted(() => ({ tried: vi.fn() }));
vi.mock('sqlite-vec', () => {
  tried();
  throw new Error("Cannot find package 'sqlite-vec'");
});

test('sqlite-vec is first needed with a model, and without it words still answer', async () => {
  const { search, save, find, use } = scratchSearch();
  const hits = [{ id: save('Plays the cello'), by: 'words' }];
  expect(await find('cello')).toMatchObject({ hits, note: null });
  expect(tried).not.toHaveBeenCalled();

  use({ embedder: standInEmbedder() });
  expect(await find('cello')).toMatchObject({ hits, note: expect.stringContaining('sqlite-vec') });
  expect(search.busy()).toBe(false);
});
