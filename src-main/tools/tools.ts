import type { Permission } from '../api/clients.ts';
import { InkedError } from '../api/errors.ts';
import type { Caller } from '../api/operation.ts';
import type { toolOperations } from '../api/tools.ts';
import type { Environment, Feature } from '../platform/environment.ts';
import type { StoreParts } from '../memories/handlers.ts';
import { writeOnce } from '../memories/receipts.ts';
import { parseRead, parseWrite } from './arguments.ts';
import { read, replyText } from './read.ts';
import type { Scope } from './scope.ts';
import { applyWrite, writeReply } from './write.ts';

/** What the user has decided about who may call. */
export interface Gate {
  paused(): boolean;
  permissionOf(caller: Caller): Permission;
  seen(caller: Caller): void;
}

function admit(gate: Gate, caller: Caller, writing: boolean): Scope {
  gate.seen(caller);
  if (gate.paused()) {
    throw new InkedError(
      'paused',
      'Memory is paused, so nothing was read or saved; the user can resume it in the Inked app.',
    );
  }
  const { access, projects } = gate.permissionOf(caller);
  if (access === 'read-write' || (access === 'read-only' && !writing)) return projects;
  const limit = access === 'blocked' ? 'is blocked from memory' : 'has read-only access to memory';
  throw new InkedError(
    'forbidden',
    `This client ${limit}; the user can change that under Connect in the Inked app.`,
  );
}

export function createTools(
  env: Environment,
  { db, search, recalls, takeOver }: StoreParts,
  gate: Gate,
): Feature<typeof toolOperations> {
  return {
    handlers: {
      async 'tools.read'(input, caller) {
        const scope = admit(gate, caller, false);
        const args = parseRead(input.arguments);
        await takeOver.catchUp();
        const reading = await read(db, search, scope, args);
        recalls.record(caller.name, args.search, reading.ids);
        return replyText(reading, takeOver.problem());
      },

      async 'tools.write'(input, caller) {
        const scope = admit(gate, caller, true);
        const args = parseWrite(input.arguments);
        await takeOver.catchUp();
        // The activity log shows a read before the write that it led to.
        recalls.flush();
        const receipt = writeOnce(db, input.operationId, () =>
          applyWrite(db, caller.name, scope, args),
        );
        env.emit('memories');
        env.emit('activity');
        return writeReply(db, search, scope, args, receipt);
      },
    },
  };
}
