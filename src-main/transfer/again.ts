// Importing another program's file: what is new, and what an earlier import already brought.
import { randomUUID } from 'node:crypto';
import type { Memory } from '../api/memories.ts';
import { cleanTags } from '../db/fields.ts';
import { limits } from '../api/limits.ts';
import type { RowOutcome } from '../api/transfer.ts';
import type { Db } from '../db/handle.ts';
import { contentHash, findSameText, getMemory, holdsHash } from '../db/queries.ts';
import { addMemory, editMemory, type Change } from '../memories/changes.ts';
import {
  describeImport,
  erasedImportOf,
  idsWithHash,
  importer,
  importKey,
  type ImportedTexts,
} from '../memories/imported-texts.ts';
import { isLeftByUndoneImport, stepsOf } from '../memories/revisions.ts';
import type { Incoming, StagedMemory } from './incoming.ts';

/** What importing one line would do. A preview stops here, and an import calls `write`. */
interface Decision {
  outcome: RowOutcome;
  write?(change: Change): void;
}

/** A memory that an import brought, and what became of it. */
interface Earlier {
  memory: Memory;
  change: number;
  /** `withdrawn`: its import was undone, or a later one gave it the words of another line. */
  fate: 'kept' | 'deleted' | 'corrected' | 'withdrawn';
}

export interface Again {
  /** Shown every line before any is decided, it learns which old imports were of this source. */
  survey(staged: StagedMemory): void;
  /** Gives the function that decides the lines of one pass, in their order. */
  decider(): (staged: StagedMemory) => Decision;
}

function earlierOf(db: Db, id: number, key: number): Earlier[] {
  const steps = stepsOf(db, id);
  const hasKey = steps.map((step) => importKey(contentHash(step.content), step) === key);
  const first = steps.find((step, at) => hasKey[at] && step.author === importer);
  const memory = getMemory(db, id);
  if (!first || !memory) return [];
  const next = steps[hasKey.lastIndexOf(true) + 1];
  const isWithdrawn =
    next?.author === importer ||
    next?.source?.role === 'undo-import' ||
    isLeftByUndoneImport(db, id);
  const isCorrected = contentHash(memory.content) !== contentHash(first.content);
  const fate = isWithdrawn
    ? 'withdrawn'
    : memory.trashedAt !== null
      ? 'deleted'
      : isCorrected
        ? 'corrected'
        : 'kept';
  return [{ memory, change: first.source?.id ?? Infinity, fate }];
}

/** The uid is of version 7, which rises with time, so that an import writes few pages of its index. */
function add(db: Db, change: Change, memory: Incoming): void {
  const time = Date.now().toString(16).padStart(12, '0');
  memory.uid ??= `${time.slice(0, 8)}-${time.slice(8)}-7${randomUUID().slice(15)}`;
  addMemory(db, change, memory);
}

function withheld(all: Earlier[]): Decision | undefined {
  const outcome = (['corrected', 'deleted'] as const).find((fate) =>
    all.some((one) => one.fate === fate),
  );
  return outcome && { outcome };
}

/** Gives a memory of release 2.0.0 today's words. What the user did to its labels stays. */
function reworded(db: Db, old: Memory, { memory, earlier }: StagedMemory): Decision {
  const patch = {
    content: memory.content,
    project: old.project === earlier?.project ? memory.project : old.project,
    tags: cleanTags([...new Set([...old.tags, ...memory.tags])].slice(0, limits.tagsPerMemory)),
    about: old.about ?? memory.about,
    kind: old.kind ?? memory.kind,
    date: old.date ?? memory.date,
    changedAt: old.changedAt,
  };
  return { outcome: 'updated', write: (change) => void editMemory(db, change, old.id, patch) };
}

/** `names` are those of the source and of the folders around it. */
export function importingAgain(db: Db, texts: ImportedTexts, names: string[]): Again {
  const { altered, hasErased, oldBelow } = texts;
  const knownNames = new Set(names);
  /** The memories of each old import that this source also holds. */
  const matches = new Map<number, Set<number>>();
  /** Old memories that some line still gives word for word, so that no other line may take them. */
  const unchanged = new Set<number>();
  const verdicts = new Map<number, boolean>();

  function oldOnes(hash: number, project: string | null): Earlier[] {
    const key = importKey(hash, { project, date: null });
    const ids = new Set([...idsWithHash(db, hash), ...(altered.get(key) ?? [])]);
    return [...ids]
      .flatMap((id) => earlierOf(db, id, key))
      .filter(({ change }) => change < oldBelow);
  }

  /** "Diabetic" from the user's own list must not become Ana's because `Ana.md` says it too. */
  function isThisSource({ change }: Earlier): boolean {
    if (!verdicts.has(change)) {
      const { size, name = '' } = describeImport(db, change);
      const shared = matches.get(change)?.size ?? 0;
      verdicts.set(change, knownNames.has(name) || (shared > 1 && shared * 2 > size));
    }
    return verdicts.get(change) === true;
  }

  function decide(staged: StagedMemory, taken: Set<number>): Decision {
    const { memory, hash, earlier, isForced } = staged;
    const twins = holdsHash(db, hash)
      ? findSameText(db, memory.content, { project: memory.project })
      : [];
    // The same words on two days of a journal are two memories.
    if (twins.some(({ date }) => !memory.date || date === memory.date))
      return { outcome: 'present' };

    const key = altered.size || hasErased ? importKey(hash, memory) : hash;
    const same = altered.get(key)?.flatMap((id) => earlierOf(db, id, key)) ?? [];
    if (same.some(({ fate }) => fate === 'kept')) return { outcome: 'present' };
    const old = earlier ? oldOnes(earlier.hash, earlier.project).filter(isThisSource) : [];
    const free = old.find((one) => one.fate === 'kept' && !taken.has(one.memory.id));
    const isErased =
      hasErased &&
      (erasedImportOf(db, key) !== undefined ||
        (!!earlier &&
          (erasedImportOf(db, importKey(earlier.hash, { ...earlier, date: null })) ?? Infinity) <
            oldBelow));
    const refusal =
      withheld(free ? same : [...same, ...old]) ??
      (isErased ? { outcome: 'deleted' as const } : undefined);
    if (refusal && !isForced) return refusal;
    if (free) {
      taken.add(free.memory.id);
      return reworded(db, free.memory, staged);
    }
    if (twins.some(({ id, date }) => !date && !taken.has(id))) return { outcome: 'present' };
    return { outcome: 'added', write: (change) => add(db, change, memory) };
  }

  return {
    survey({ file, memory, hash, earlier }) {
      for (const part of file.split('/')) knownNames.add(part);
      for (const old of oldOnes(
        earlier?.hash ?? hash,
        earlier ? earlier.project : memory.project,
      )) {
        matches.set(old.change, (matches.get(old.change) ?? new Set<number>()).add(old.memory.id));
        if (!earlier) unchanged.add(old.memory.id);
      }
    },
    decider() {
      const taken = new Set(unchanged);
      return (staged) => decide(staged, taken);
    },
  };
}
