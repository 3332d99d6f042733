import type { Permission } from '../api/clients.ts';
import { InkedError } from '../api/errors.ts';
import type { Caller } from '../api/operation.ts';
import type { toolOperations } from '../api/tools.ts';
import type { Environment, Feature } from '../platform/environment.ts';
import type { Db } from '../db/handle.ts';
import { countMemories } from '../db/queries.ts';
import type { TakeOver } from '../original/take-over.ts';
import type { Search } from '../search/search.ts';
import { recordRead } from '../memories/recalls.ts';
import { writeOnce } from '../memories/receipts.ts';
import { parseRead, parseWrite } from './arguments.ts';
import { read, readAll, replyText } from './read.ts';
import { filterWithin, type Scope } from './scope.ts';
import { countTokens } from './tokens.ts';
import { applyWrite, writeReply } from './write.ts';

/** An open store, and what lives as long as it does. */
export interface StoreParts {
  db: Db;
  search: Search;
  takeOver: TakeOver;
}

/** What the user has decided about who may call. */
export interface Gate {
  paused(): boolean;
  permissionOf(caller: Caller): Permission;
  seen(caller: Caller): void;
}

export function admit(gate: Gate, caller: Caller, writing: boolean): Scope {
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
  { db, search, takeOver }: StoreParts,
  gate: Gate,
): Feature<typeof toolOperations> {
  return {
    handlers: {
      async 'tools.read'(input, caller) {
        const scope = admit(gate, caller, false);
        const args = parseRead(input.arguments);
        await takeOver.catchUp();
        const reading = await read(db, search, scope, args);
        recordRead(db, { client: caller.name, detail: args.search, results: reading.ids }, env.log);
        return replyText(reading, takeOver.problem());
      },

      async 'tools.write'(input, caller) {
        const scope = admit(gate, caller, true);
        const args = parseWrite(input.arguments);
        await takeOver.catchUp();
        const receipt = writeOnce(db, input.operationId, () =>
          applyWrite(db, caller.name, scope, args),
        );
        return writeReply(db, search, scope, args, receipt);
      },

      'memories.previewAll'({ project }) {
        const filter = filterWithin(null, project);
        const reading = readAll(db, filter);
        const text = replyText(reading, takeOver.problem());
        const total = countMemories(db, filter);
        return { text, tokens: countTokens(text), shown: reading.ids.length, total };
      },
    },
  };
}
