// Sync's operations. The host loads this file only if sync is on, or when one of them is called.
import { mkdirSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { InkedError } from '../api/errors.ts';
import type { Input } from '../api/operations.ts';
import type { syncOperations, SyncStatus } from '../api/sync.ts';
import type { Db } from '../db/handle.ts';
import { isSyncing } from '../db/syncing.ts';
import type { Undo } from '../memories/activity-handlers.ts';
import type { Copies } from '../memories/erase.ts';
import { dismissRescued, rescuedIds } from '../memories/sharing/held.ts';
import * as ledger from '../memories/sharing/ledger.ts';
import type { Environment, Feature } from '../platform/environment.ts';
import { createQueue } from '../platform/queue.ts';
import { unsettled } from '../review/conflicts.ts';
import { cloudFolders, isInside, syncedFolderAround } from './cloud-folders.ts';
import { shardOfPack, vaultFolder } from './layout.ts';
import { nameOfPlace, placeOf, type Place } from './media/place.ts';
import { SyncError } from './problem.ts';
import {
  catchUpOf,
  keepProblem,
  keptProblem,
  oneRound,
  prepare,
  setCatchUp,
  type Outcome,
  type Parts,
} from './rounds.ts';
import { jobRunner } from './run-job.ts';
import { startSchedule, type Schedule } from './schedule.ts';
import { keyIn, openSettings, type Membership } from './settings.ts';

export interface Sync extends Feature<typeof syncOperations> {
  /** Call it before a project is renamed, so that one that stays here does so under its new name. */
  renaming(from: string, to: string): void;
  problems(): string[];
}

export interface Needs {
  copies: Copies;
  undo: Undo;
}

export function createSync(env: Environment, db: Db, { copies, undo }: Needs): Sync {
  const runJob = jobRunner(env);
  const settings = openSettings(env.paths);
  const parts: Parts = { env, db, copies, settings, runJob };
  const queue = createQueue();
  const closing = new AbortController();
  let current = new AbortController();
  let schedule: Schedule | undefined;
  let next: Promise<Outcome> | undefined;
  let running: SyncStatus['running'] = null;
  let problem = keptProblem(db);
  let underWay: Promise<Outcome> | undefined;
  /** The outbox's mark when a round was last planned for it. */
  let planned = 0;

  async function roundNow(): Promise<Outcome> {
    current = new AbortController();
    schedule?.roundBegan();
    const signal = AbortSignal.any([closing.signal, current.signal]);
    const outcome = await oneRound(parts, signal, (progress) => {
      running = progress;
      env.emit('sync');
    });
    if (signal.aborted) return outcome;
    if (problem?.message !== outcome.problem?.message) env.emit('status');
    problem = outcome.problem;
    keepProblem(db, problem);
    schedule?.roundEnded(!!problem);
    noticeWrites();
    env.emit('sync');
    return outcome;
  }

  /** A round that begins after this call. Callers who wait for the same one share it. */
  const round = (): Promise<Outcome> =>
    (next ??= queue.add(() => {
      next = undefined;
      return (underWay = roundNow().finally(() => (underWay = undefined)));
    }));

  function noticeWrites(): void {
    if (!schedule || running || !isSyncing(db)) return;
    const before = planned;
    planned = ledger.outboxMark(db);
    if (!planned || planned === before) return;
    schedule.written();
    env.emit('sync');
  }

  function plan(): void {
    schedule?.stop();
    const membership = settings.membership();
    if (!membership || closing.signal.aborted) return void (schedule = undefined);
    const { place, key } = membership;
    schedule = startSchedule({
      round: () => void round(),
      folder: place.kind === 'folder' ? join(place.path, vaultFolder(key)) : null,
      isKnown(names) {
        const packs = names.filter((name) => shardOfPack(name) !== undefined).sort();
        const known = isSyncing(db) ? ledger.knownPacks(db).map(({ name }) => name) : [];
        return !problem && names.length > 0 && packs.join() === known.sort().join();
      },
    });
  }

  /** Cuts short the round that is under way, which the next one makes up for. */
  function exclusively<T>(work: () => T | Promise<T>): Promise<T> {
    current.abort();
    return queue.add(work);
  }

  async function enter(membership: Membership | undefined): Promise<void> {
    settings.setMembership(membership);
    if (membership) await prepare(parts, membership);
    else ledger.dropLedger(db);
    [problem, planned] = [null, 0];
    if (membership) keepProblem(db, null);
    plan();
    env.emit('sync');
    env.emit('status');
  }

  function member(): Membership {
    const membership = settings.membership();
    if (membership) return membership;
    throw settings.problem() ?? new InkedError('invalid', 'Sync is off; start it or join first.');
  }

  function placeFrom({ target, credentials = {} }: Input<'sync.start'>): Place {
    const place = placeOf(target, credentials);
    if (place.kind !== 'folder') return place;
    if (!isAbsolute(target.trim()) && !/^(~|file:)/.test(target.trim())) {
      throw new InkedError('invalid', 'Give the full path of the folder to sync through.');
    }
    if (!isInside(env.paths.home, place.path)) return place;
    throw new InkedError(
      'invalid',
      `The data folder lies inside ${place.path}, so your memories and the key would be copied unencrypted; pick another folder.`,
    );
  }

  function warning(): string | null {
    const folder = syncedFolderAround(env.paths.home);
    if (!folder) return null;
    return `The data folder lies in the synced folder ${folder}, which copies it unencrypted and can damage the store; move the data folder out of it.`;
  }

  function status(): SyncStatus {
    const place = settings.membership()?.place;
    const isOn = place && isSyncing(db);
    const unfit = settings.problem();
    return {
      place: place ? { kind: place.kind, name: nameOfPlace(place) } : null,
      computer: settings.computer(),
      localProjects: settings.localProjects(),
      running,
      syncedAt: (isOn && Number(ledger.getState(db, 'synced_at'))) || null,
      ...(isOn ? ledger.countOutbox(db) : { waiting: 0, erasing: 0 }),
      problem: unfit ? { kind: 'failed', message: unfit.message } : problem,
      rescued: rescuedIds(db),
      conflicts: isOn ? unsettled(db).map(({ id }) => id) : [],
      caughtUp: catchUpOf(db)?.changes.length ? (catchUpOf(db)?.count ?? 0) : 0,
      warning: warning(),
    };
  }

  function configure(choices: Input<'sync.configure'>): void {
    settings.choose(choices);
    schedule?.written();
    env.emit('sync');
  }

  const unsubscribe = env.subscribe((event) => event === 'memories' && noticeWrites());
  const { signal } = closing;
  plan();

  return {
    handlers: {
      'sync.status': status,
      'sync.folders': () => cloudFolders(),
      'sync.start': (input) =>
        queue.add(async () => {
          if (settings.membership()) {
            throw new InkedError('conflict', 'Sync is already on; leave it before you start anew.');
          }
          const place = placeFrom(input);
          if (place.kind === 'folder') makeLastFolder(place.path);
          const { key, others } = await runJob('create', { place }, { signal });
          await enter({ place, key });
          return { key, others };
        }),
      async 'sync.join'(input) {
        const access = { place: placeFrom(input), key: keyIn(input.key) };
        await runJob('check', access, { signal });
        await exclusively(() => {
          const now = settings.membership();
          return enter(now?.key === access.key ? { ...now, ...access } : access);
        });
        return null;
      },
      async 'sync.round'() {
        member();
        const [before, { received, sent, problem }] = await Promise.all([underWay, round()]);
        return {
          received: received + (before?.received ?? 0),
          sent: sent + (before?.sent ?? 0),
          status: { ...status(), problem },
        };
      },
      'sync.key': () => ({ key: member().key }),
      'sync.changeKey': () =>
        exclusively(async () => {
          member();
          const last = (await roundNow()).problem;
          if (last && last.kind !== 'unreadable') throw new SyncError(last.kind, last.message);
          const { place, key: old, retired = [] } = member();
          const { key } = await runJob('create', { place, from: old }, { signal });
          await enter({ place, key, hasMet: true, retired: [...retired, vaultFolder(old)] });
          await roundNow();
          return { key };
        }),
      async 'sync.leave'() {
        await exclusively(() => enter(undefined));
        return null;
      },
      'sync.configure'(choices) {
        configure(choices);
        return status();
      },
      async 'sync.rollBack'({ widen }, caller) {
        const changes = catchUpOf(db)?.changes.toSorted((a, b) => b - a) ?? [];
        if (!changes.length) {
          throw new InkedError(
            'not-found',
            'Sync has changed nothing since a backup was restored.',
          );
        }
        const undone = await undo(caller.name, { changes: new Set(changes) }, widen);
        setCatchUp(db, null);
        env.emit('sync');
        return undone;
      },
      'sync.dismiss'({ notice }) {
        if (notice === 'rescued') dismissRescued(db);
        else setCatchUp(db, null);
        env.emit('sync');
        return null;
      },
    },
    renaming(from, to) {
      if (!settings.isLocalOnly(from.trim())) return;
      configure({ localProjects: [...settings.localProjects(), to] });
    },
    problems: () =>
      [(settings.problem() ?? problem)?.message, schedule && warning()].filter(
        (one) => one != null,
      ),
    busy: () => queue.busy() || !!schedule?.isDue(),
    async close() {
      closing.abort();
      schedule?.stop();
      unsubscribe();
      await queue.drained();
    },
  };
}

/** Its parent must exist, since that may be a drive that is not connected. */
function makeLastFolder(path: string): void {
  try {
    mkdirSync(path);
  } catch {
    // It is there already, or writing to it will say what is wrong.
  }
}
