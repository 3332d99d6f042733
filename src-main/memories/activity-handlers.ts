import type { activityOperations } from '../api/activity.ts';
import type { Handlers } from '../api/operation.ts';
import type { Db } from '../db/handle.ts';
import { clearActivity, dailyActivity, listActivity } from './activity.ts';
import { flushReads } from './recalls.ts';
import { changesSince, undoChanges } from './undo.ts';

export function activityHandlers(db: Db): Handlers<typeof activityOperations> {
  return {
    'activity.list'(input) {
      flushReads(db);
      return listActivity(db, input);
    },
    'activity.daily': ({ days }) => dailyActivity(db, days),
    'activity.undo': ({ change }, caller) => undoChanges(db, caller.name, [change]),
    'activity.undoClient': ({ client, since }, caller) =>
      undoChanges(db, caller.name, changesSince(db, client, since)),
    'activity.clear'() {
      flushReads(db);
      clearActivity(db);
      return null;
    },
  };
}
