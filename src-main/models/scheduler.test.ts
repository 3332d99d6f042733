import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { createScheduler } from './scheduler.ts';

test('urgent work goes first, and holds back indexing in other lanes', async () => {
  const scheduler = createScheduler();
  const [embedder, reranker] = [{}, {}];
  const finish = {};
  const add = (name, lane, urgent) =>
    void scheduler.run(lane, { urgent }, () => new Promise((resolve) => (finish[name] = resolve)));
  async function startedAfter(name) {
    finish[name]();
    await setImmediate();
    return Object.keys(finish);
  }

  add('index 1', embedder, false);
  add('index 2', embedder, false);
  add('query', embedder, true);
  add('rerank', reranker, true);
  expect(await startedAfter('index 1')).toEqual(['index 1', 'rerank', 'query']);
  expect(await startedAfter('query')).not.toContain('index 2');
  expect(await startedAfter('rerank')).toContain('index 2');
});
