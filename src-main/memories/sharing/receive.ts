import { announce, transactUnsynced, type Db } from '../../db/handle.ts';
import { inSlices } from '../../platform/slices.ts';
import { inBatch, type Analysis, type Announce } from '../../search/batch.ts';
import type { Copies } from '../erase.ts';
import { eraseVersionsAgain } from '../erased-versions.ts';
import { afterErasure, outlives } from '../merging/erasure.ts';
import { getTombstone, type Tombstone } from '../tombstones.ts';
import { takeTombstones } from './burial.ts';
import { isSoft, type Delivery, type SharedMemory } from './shared.ts';
import { historyFrom, take, type Intake } from './take.ts';

/** A memory that was erased under one of its uids is erased under all of them. */
function tombstonesOfTwins(db: Db, { uid, twins }: SharedMemory): Tombstone[] {
  const uids = twins.length ? [uid, ...twins] : [];
  const found = uids.flatMap((one) => getTombstone(db, one) ?? []);
  const tombstone = found.find((one) => !isSoft(one)) ?? found[0];
  return tombstone ? uids.map((one) => ({ ...tombstone, uid: one })) : [];
}

/** True if the vault holds text of this memory that was erased. */
function receiveMemory(db: Db, shared: SharedMemory, intake: Intake): boolean {
  const { uid, tombstones } = afterErasure(db, [shared.uid, ...shared.twins]);
  if (!tombstones.length) return !!take(db, shared, intake).isStale;
  const history = historyFrom(shared);
  if (tombstones.every((one) => isSoft(one) && outlives(history, one))) {
    take(db, { ...shared, uid, twins: [] }, intake);
  }
  return true;
}

/**
 * Merges what came from the vault, in slices. Receiving something twice changes nothing. Gives true
 * if any of it is text that was erased, and so has to leave the vault.
 */
export async function receive(
  db: Db,
  { memories, tombstones, analyses }: Delivery,
  intake: Intake,
  copies: Pick<Copies, 'withoutReaders'>,
): Promise<boolean> {
  await takeTombstones(db, tombstones, intake, copies);
  const ofTwins = memories.flatMap((shared) => tombstonesOfTwins(db, shared));
  await takeTombstones(db, ofTwins, intake, copies);
  let isStale = false;
  let analysed: Announce;
  await inSlices(
    memories.entries(),
    ([at, shared]) => {
      const [last, analysis] = [shared.versions.at(-1), analyses?.[at]];
      if (last && analysis) analysed(last, JSON.parse(analysis) as Analysis);
      isStale = receiveMemory(db, shared, intake) || isStale;
    },
    // The note that a pack is merged comes later, and is synced to disk with all before it.
    (slice) => transactUnsynced(db, () => inBatch(db, (given) => ((analysed = given), slice()))),
  );
  const marked = [...intake.marked];
  intake.marked.clear();
  if (marked.length) await copies.withoutReaders(() => eraseVersionsAgain(db, marked));
  if (intake.received.size) announce(db, 'memories', 'activity');
  return isStale;
}
