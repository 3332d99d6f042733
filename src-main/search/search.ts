import { messageOf } from '../api/errors.ts';
import { limits } from '../api/limits.ts';
import type { Environment } from '../platform/environment.ts';
import { underOneLock, type Db } from '../db/handle.ts';
import { countMemories } from '../db/queries.ts';
import type { LanguageCount } from '../models/fit.ts';
import type { ModelRuntime } from '../models/runtime.ts';
import type { AskedPeriod } from '../language/dates.ts';
import type { Meaning } from './meaning.ts';
import { catchUpTextIndex, textIndexPending } from './text/tables.ts';
import { clearBacklog, untilIndexed, hasBacklog } from './text/backlog.ts';
import { findByWords } from './text/search.ts';
import { catchUpDates, datesPending } from './dates.ts';
import { currentFirst, withUnlinked } from './former.ts';
import { mayReplace } from './outdated.ts';
import { countLanguages } from './stored-languages.ts';
import { asksForEarlier } from '../language/tense.ts';
import { mayAskForTime } from '../language/time-words.ts';
import type { FindOptions, Found, Search } from './types.ts';
import { queueLength, vectorModel } from './vectors/tables.ts';
import { within } from '../platform/deadline.ts';

export type { Hit, Search } from './types.ts';

/** Leaves time to word the reply and send it. */
const searchMs = limits.readDeadlineMs * 0.8;
/** How long a search waits for a word index that is being rebuilt. */
const rebuildWaitMs = 3000;
/** How long a search, or the reply to a save, waits for the dates in new texts. */
const datesWaitMs = 300;

/** `failed` takes the errors of work that nobody waits on. */
export function createSearch(
  env: Environment,
  db: Db,
  models: ModelRuntime,
  failed: (error: unknown) => void,
): Search {
  let meaning: Meaning | null = null;
  let loading: Promise<void> | null = null;
  let unavailable: string | null = null;
  let rebuilding: Promise<void> | null = null;
  let dating: Promise<void> | null = null;
  let languages: LanguageCount | null = null;
  let backlog: Promise<void> | null = null;
  let closed = false;

  async function loadMeaning(): Promise<void> {
    try {
      const { createMeaning } = await import('./meaning.ts');
      if (!closed) meaning = createMeaning(env, db, models, failed);
    } catch (error) {
      env.log(`The vector index did not load: ${messageOf(error)}`);
      unavailable =
        'Searched by words only: the package sqlite-vec did not load; install Inked again with its optional dependencies.';
    } finally {
      loading = null;
    }
  }

  function readDates(): Promise<void> | null {
    if (closed || dating || !datesPending(db)) return dating;
    return (dating = catchUpDates(db)
      .catch((error: unknown) => void (closed || failed(error)))
      .finally(() => (dating = null)));
  }

  async function datesRead(): Promise<void> {
    const reading = readDates();
    if (reading) await within(datesWaitMs, reading);
  }

  async function periodsIn(query: string): Promise<AskedPeriod[]> {
    const [{ periodsInQuery }] = await Promise.all([import('../language/dates.ts'), datesRead()]);
    return periodsInQuery(query, Date.now());
  }

  function workOffBacklog(): void {
    if (closed || backlog || !db.open || !hasBacklog(db)) return;
    backlog = clearBacklog(db)
      .catch((error: unknown) => void (closed || failed(error)))
      .finally(() => (backlog = null));
  }

  function wake(): void {
    if (closed) return;
    workOffBacklog();
    void readDates();
    if (!rebuilding && textIndexPending(db)) {
      rebuilding = catchUpTextIndex(db)
        .catch((error: unknown) => void (closed || failed(error)))
        .finally(() => {
          rebuilding = null;
          workOffBacklog();
          void readDates();
        });
    }
    if (meaning) meaning.wake();
    else if (!unavailable && models.embedder()) loading ??= loadMeaning();
  }

  async function find(query: string, options: FindOptions): Promise<Found> {
    const deadline = performance.now() + searchMs;
    if (rebuilding && !options.wordsOnly) await within(rebuildWaitMs, rebuilding);
    if (loading) await loading;
    const asked = { ...options, periods: mayAskForTime(query) ? await periodsIn(query) : [] };
    const embedder = options.wordsOnly ? null : models.embedder();
    const { hits, note }: Found =
      meaning && embedder
        ? await meaning.find(query, asked, embedder, deadline)
        : {
            hits: underOneLock(db, () => findByWords(db, query, asked)),
            note: options.wordsOnly ? null : ((embedder && unavailable) ?? models.note()),
          };
    // While the user types, a row without the typed words would look like a fault.
    const { typing, filter, limit } = options;
    const ordered = underOneLock(db, () => {
      const guessed = typing ? hits : withUnlinked(db, query, hits, filter, embedder && meaning);
      return currentFirst(db, guessed, filter, asksForEarlier(query));
    });
    return {
      hits: ordered.slice(0, limit),
      note: rebuilding
        ? 'The search index is being rebuilt, so some memories may be missing.'
        : note,
    };
  }

  const unsubscribe = env.subscribe((event) => {
    if (event === 'memories') languages = null;
    if (event === 'memories' || event === 'models') wake();
  });
  wake();

  return {
    find,

    async caughtUp() {
      if (rebuilding) await within(rebuildWaitMs, rebuilding);
      await datesRead();
    },

    indexed: (ids) => untilIndexed(db, ids).catch(failed),

    // The save is already on disk, so nothing that goes wrong here may look like its failure.
    async mayReplace(memory, within) {
      const filter = { ...within, former: false };
      try {
        // The dates too, so that a briefing after this save's reply has the one in its text.
        await Promise.all([datesRead(), meaning?.hurry(memory.id)]);
        return underOneLock(db, () =>
          mayReplace(db, memory, filter, meaning?.related(memory.id, filter) ?? []),
        );
      } catch (error) {
        failed(error);
        return [];
      }
    },

    neighbours: (id, limit) => meaning?.neighbours(id, {}, limit) ?? null,
    closeSimilarity() {
      const embedder = meaning && models.embedder();
      // Stricter than for the reply to a save, which also shows what the new memory may replace.
      return embedder ? (1 + embedder.similarAbove) / 2 : null;
    },

    pending() {
      const embedder = models.embedder();
      if (!embedder && !models.note()) return 0;
      const stored = vectorModel(db);
      return stored && (!embedder || stored === embedder.fingerprint)
        ? queueLength(db)
        : countMemories(db);
    },

    languages: () => (languages ??= countLanguages(db)),

    busy: () => Boolean(rebuilding ?? dating ?? backlog ?? loading ?? meaning?.busy()),

    close() {
      closed = true;
      unsubscribe();
      meaning?.close();
      meaning = null;
    },
  };
}
