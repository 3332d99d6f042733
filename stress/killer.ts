import { setTimeout as sleep } from 'node:timers/promises';
import type { Random } from './random.ts';
import type { Site } from './site.ts';
import type { User } from './user.ts';

export type Victim = 'host' | 'bridge' | 'model';

interface Plan {
  kills: number;
  durationMs: number;
  victims: Victim[];
}

/** Kills with SIGKILL at random moments, and returns how many of each kind. */
export async function killAtRandom(
  site: Site,
  users: User[],
  random: Random,
  { kills, durationMs, victims }: Plan,
): Promise<Record<Victim, number>> {
  async function kill(victim: Victim): Promise<boolean> {
    if (victim === 'bridge') return random.pick(users)?.killBridge() ?? false;
    const program = victim === 'host' ? 'host.cjs' : 'model-process.cjs';
    const running = (await site.processes()).filter((other) => other.program === program);
    // Of hosts that race for the lock, the winner is the one that grows.
    const [target] = running.sort((a, b) => b.mebibytes - a.mebibytes);
    try {
      return !!target && process.kill(target.pid, 'SIGKILL');
    } catch {
      return false;
    }
  }

  const done = { host: 0, bridge: 0, model: 0 };
  const start = performance.now();
  const moments = Array.from({ length: kills }, () => random.below(durationMs));
  for (const moment of moments.sort((a, b) => a - b)) {
    await sleep(Math.max(0, start + moment - performance.now()));
    for (;;) {
      const victim = random.pick(victims) as Victim;
      if (await kill(victim)) {
        done[victim]++;
        break;
      }
      await sleep(100);
    }
  }
  return done;
}
