import { describeConflict, unsettled } from '../../review/conflicts.ts';
import { computer } from './transfer.ts';

export const daysAgo = (days) => Date.now() - days * 86_400_000;
export const send = async (from, to, options) => to.import(await from.exportFile(), options);

/** Two computers that share memory 1. */
export async function pair(text = 'Lives in Porto', fields = {}) {
  const [laptop, desk] = [computer(), computer()];
  laptop.save(text, { createdAt: daysAgo(100), ...fields });
  await send(laptop, desk);
  return { laptop, desk };
}

/** The texts of each conflict in Review, the one in use first. */
export const conflictsOf = ({ db }) =>
  unsettled(db).map((one) => describeConflict(db, one).texts.map(({ content }) => content));
