// Preloaded into the processes under test, to set their calendar from a file that holds how many
// milliseconds it is ahead. The clock keeps running, and timers are left alone.
import { readFileSync } from 'node:fs';

const file = process.env.BENCH_CLOCK as string;
const realNow = Date.now;
const now = (): number => realNow() + Number(readFileSync(file, 'utf8'));

globalThis.Date = new Proxy(Date, {
  construct: (real, given) => Reflect.construct(real, given.length ? given : [now()]) as Date,
  get: (real, name) => (name === 'now' ? now : (Reflect.get(real, name) as unknown)),
});
