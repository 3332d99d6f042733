import { cursorIn, expect, firstId } from './fixture.ts';

/** Clients that save without a pause, each text once. */
export async function keepWriting(inked, count) {
  const clients = await Promise.all(Array.from({ length: count }, () => inked.client()));
  const replies = new Map();
  const failures = [];
  let stopped = false;
  const loops = clients.map(async (client, who) => {
    for (let n = 0; !stopped; n++) {
      const content = `Writer ${who} entry ${n}`;
      await client.write({ sTool: 'NEW', content }).then(
        (reply) => replies.set(content, reply),
        (error) => failures.push(error.message),
      );
      await new Promise((done) => setTimeout(done, 2));
    }
  });

  return {
    /** Waits until more writes have been acknowledged. */
    async progress() {
      const goal = replies.size + 2 * count;
      await expect
        .poll(() => replies.size, { timeout: 60_000, intervals: [20] })
        .toBeGreaterThan(goal);
    },

    async stopAndVerify() {
      stopped = true;
      await Promise.all(loops);
      expect(failures).toEqual([]);
      // A write that ran twice would have found its own text, and said "Already saved".
      expect([...replies.values()].filter((reply) => !reply.startsWith('Saved as'))).toEqual([]);
      const stored = [];
      let cursor;
      do {
        const page = await clients[0].read('ALL', { cursor });
        stored.push(
          ...[...page.matchAll(/^\(ID: (\d+),.*\) (.*)$/gm)].map(([, id, text]) => `${id} ${text}`),
        );
        cursor = cursorIn(page);
      } while (cursor);
      expect(stored.sort()).toEqual(
        [...replies].map(([text, reply]) => `${firstId(reply)} ${text}`).sort(),
      );
    },
  };
}
