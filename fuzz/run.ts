// The process under test: a whole host, and the inputs that it is fed.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { unwrap } from '../src-main/api/errors.ts';
import { claudeConversation, put } from '../src-main/conversations/testing/transcripts.ts';
import { startHost } from '../src-main/host/host.ts';
import { dataPaths } from '../src-main/platform/paths.ts';
import { targets } from './targets.ts';

const [home, inputs, seed] = process.argv.slice(2);
const host = await startHost({ kind: 'windowless', paths: dataPaths({ INKED_HOME: home }) });
assert(host);

const chats = JSON.stringify([claudeConversation(['No peanuts with my tea', '猫 and C++'])]);
const source = put(join(host.env.paths.home, 'chats.json'), chats);
unwrap(await host.call('conversations.add', { source }, { kind: 'app', name: 'app' }));

let reported = 0;
function tried(): void {
  if (performance.now() - reported < 500) return;
  reported = performance.now();
  process.send?.(process.memoryUsage.rss());
}

const numRuns = Math.ceil(Number(inputs) / Object.keys(targets).length);
for (const [name, target] of Object.entries(targets)) {
  await target(host, { numRuns, seed: Number(seed) }, tried);
  console.log(`${name}: ${numRuns} inputs, no crash`);
}
assert.deepEqual(await host.call('backups.checkStore', {}, { kind: 'app', name: 'app' }), {
  result: [],
});
await host.close();
process.exit(0);
