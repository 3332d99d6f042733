import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/fixture.ts';
import { lastWords, startMockModel } from './mock-model.ts';
import { realClients } from './real-clients.ts';
import { prepareClient } from './session.ts';

const decision = 'We drop Prisma, cold starts are too slow';

for (const [at, speaker] of realClients.entries()) {
  const finder = realClients[(at + 1) % realClients.length];

  test(`what was said in ${speaker.id} is found from ${finder.id}`, async ({ inked }) => {
    const { home } = inked;
    const model = await startMockModel();
    try {
      const [first, second] = [speaker, finder].map((client) => prepareClient(client, home, model));
      await inked.run(['write', 'Is allergic to penicillin', '--pinned']);
      for (const { id } of [speaker, finder]) await inked.run(['connect', id, '--automatic']);
      await speaker.trust?.({ home, ...first });
      expect((await inked.run(['conversations', 'add', speaker.id])).code).toBe(0);

      const steps = [{ tool: 'read', input: { search: 'allergic' } }];
      const [request] = await first.ask(`${decision}. The password is hunter22x`, { steps });
      expect(request).toContain('penicillin');
      await first.ask('Thanks', { resume: true });

      await test.step('the other client is told of it, and finds it', async () => {
        const search = 'why drop Prisma?';
        // A read of memories does not wait for what was said in the last few seconds.
        await expect
          .poll(async () => (await inked.run(['read', search])).stdout, { timeout: 60_000 })
          .toContain('Past conversations match');
        const [before, told, found] = await second.ask('Hello', {
          steps: [
            { tool: 'read', input: { search } },
            { tool: 'read', input: { search, in: 'conversations' } },
          ],
        });
        expect(before).not.toContain('cold starts');
        expect(told).toContain('Past conversations match');
        expect(found).toMatch(
          new RegExp(
            String.raw`\(Conversation c1\.1, [\d-]+, ${speaker.id}, project heron\) user: ${decision}`,
          ),
        );
      });

      await test.step('only the dialogue is kept, once, also after a compaction', async () => {
        await speaker.compact(first.ask);
        await first.ask('Goodbye', { resume: true });
        await inked.run(['conversations', 'add', speaker.id]);
        await inked.run(['conversations', 'export', 'kept.json']);
        const kept = JSON.parse(readFileSync(join(home, 'kept.json'), 'utf8'))
          .flatMap(({ messages }) => messages.map(({ speaker, text }) => `${speaker}: ${text}`))
          .filter((line) => !line.startsWith('user: Go on. '));
        const reply = `assistant: ${lastWords}`;
        expect(kept.slice(0, 2)).toEqual([`user: ${decision}. The password is [secret]`, reply]);
        expect(kept.slice(2).filter((line) => line !== reply)).toEqual([
          'user: Thanks',
          'user: Goodbye',
        ]);
        expect((await inked.run(['conversations'])).stdout).not.toContain('format');
      });
    } finally {
      model.close();
    }
  });
}
