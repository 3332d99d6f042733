import { messageOf } from '../api/errors.ts';
import { limits } from '../api/limits.ts';
import type { Environment } from '../platform/environment.ts';
import type { Db } from '../db/handle.ts';
import { countMemories } from '../db/queries.ts';
import type { ModelRuntime } from '../models/runtime.ts';
import type { Meaning } from './meaning.ts';
import { catchUpTextIndex, textIndexPending } from './text/tables.ts';
import { searchText } from './text/search.ts';
import { similarByWords } from './text/similar.ts';
import type { FindOptions, Found, Search } from './types.ts';
import { queueLength, vectorModel } from './vectors/tables.ts';
import { within } from '../platform/deadline.ts';

export type { Hit, Search } from './types.ts';

/** Leaves time to word the reply and send it. */
const searchMs = limits.readDeadlineMs * 0.8;
/** How long a search waits for a word index that is being rebuilt. */
const rebuildWaitMs = 3000;
const similarShown = 3;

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

  function wake(): void {
    if (closed) return;
    if (!rebuilding && textIndexPending(db)) {
      rebuilding = catchUpTextIndex(db)
        .catch((error: unknown) => void (closed || failed(error)))
        .finally(() => (rebuilding = null));
    }
    if (meaning) meaning.wake();
    else if (!unavailable && models.embedder()) loading ??= loadMeaning();
  }

  async function find(query: string, options: FindOptions): Promise<Found> {
    const deadline = performance.now() + searchMs;
    if (rebuilding && !options.wordsOnly) await within(rebuildWaitMs, rebuilding);
    if (loading) await loading;
    const embedder = options.wordsOnly ? null : models.embedder();
    const found: Found =
      meaning && embedder
        ? await meaning.find(query, options, embedder, deadline)
        : {
            hits: searchText(db, query, options).map(({ id }) => ({ id, by: 'words' })),
            note: options.wordsOnly ? null : ((embedder && unavailable) ?? models.note()),
          };
    if (!rebuilding) return found;
    return {
      ...found,
      note: 'The search index is being rebuilt, so some memories may be missing.',
    };
  }

  const unsubscribe = env.subscribe((event) => {
    if (event === 'memories' || event === 'models') wake();
  });
  wake();

  return {
    find,

    // The save is already on disk, so nothing that goes wrong here may look like its failure.
    async similar(id, content, filter) {
      try {
        const byWords = similarByWords(db, content, filter, similarShown + 1).map((hit) => hit.id);
        const byMeaning = meaning ? await meaning.similar(id, filter, similarShown) : [];
        const others = [...new Set([...byMeaning, ...byWords])].filter((other) => other !== id);
        return others.slice(0, similarShown);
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

    busy: () => Boolean(rebuilding ?? loading ?? meaning?.busy()),

    close() {
      closed = true;
      unsubscribe();
      meaning?.close();
      meaning = null;
    },
  };
}
