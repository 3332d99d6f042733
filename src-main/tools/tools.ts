import type { Permission } from '../api/clients.ts';
import { conversationsQuery } from '../api/conversations.ts';
import { InkedError } from '../api/errors.ts';
import type { Caller } from '../api/operation.ts';
import type { toolOperations } from '../api/tools.ts';
import type { Environment, Feature } from '../platform/environment.ts';
import { clientIdOf } from '../clients/catalogue.ts';
import { unlimited } from '../clients/permissions.ts';
import type { Conversations } from '../conversations/conversations.ts';
import type { Db } from '../db/handle.ts';
import type { TakeOver } from '../original/take-over.ts';
import type { Search } from '../search/search.ts';
import { recordRead } from '../memories/recalls.ts';
import { writeOnce } from '../memories/receipts.ts';
import type { WorkFolder } from '../api/projects.ts';
import type { Folders } from '../settings/folders.ts';
import { isAll, parseRead, parseWrite } from './arguments.ts';
import { previewBriefing, refused } from './briefing/preview.ts';
import { mentionConversations, readConversations } from './conversations/read.ts';
import { unknownProjectNote } from './project-notes.ts';
import { projectOfFolder } from './projects.ts';
import { read } from './read.ts';
import { replyText } from './reading.ts';
import { maySee, type Scope, type View } from './scope.ts';
import { writeReply } from './write-reply.ts';
import { applyWrite } from './write.ts';

/** An open store, and what lives as long as it does. */
export interface StoreParts {
  db: Db;
  search: Search;
  takeOver: TakeOver;
  folders: Folders;
  conversations: Conversations;
}

/** What the user has decided about who may call. */
export interface Gate {
  paused(): boolean;
  permissionOf(caller: Caller): Permission;
  permissionOfId(id: string): Permission;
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
  const { access, projects, strict } = gate.permissionOf(caller);
  if (access === 'read-write' || (access === 'read-only' && !writing))
    return projects && { projects, strict };
  const limit = access === 'blocked' ? 'is blocked from memory' : 'has read-only access to memory';
  throw new InkedError(
    'forbidden',
    `This client ${limit}; the user can change that under Connect in the Inked app.`,
  );
}

const noConversations = (): InkedError =>
  new InkedError(
    'forbidden',
    'This client may not search conversations; the user can change that under Connect in the Inked app.',
  );

/** Also notes the folder, so that the user can bind it to another project. */
export function viewOf({ db, folders }: StoreParts, scope: Scope, folder?: WorkFolder): View {
  if (folder) folders.note(folder);
  const project = folder ? projectOfFolder(db, folders, folder) : null;
  return { db, scope, project: maySee(scope, project) ? project : null };
}

export function createTools(
  env: Environment,
  parts: StoreParts,
  gate: Gate,
): Feature<typeof toolOperations> {
  const { db, search, takeOver } = parts;
  return {
    handlers: {
      async 'tools.read'(input, caller) {
        const scope = admit(gate, caller, false);
        const args = parseRead(input.arguments);
        await takeOver.catchUp();
        const view = viewOf(parts, scope, input.folder);
        const asker = { ...view, client: clientIdOf(caller.name) };
        const mayRecall = gate.permissionOf(caller).conversations;
        if (args.inConversations) {
          if (!mayRecall) throw noConversations();
          const reading = await readConversations(parts, asker, args);
          recordRead(db, { client: caller.name, detail: conversationsQuery, results: [] }, env.log);
          return replyText(reading);
        }
        const reading = await read(view, search, args);
        const listed = isAll(args.search);
        const detail = listed && args.brief ? 'ALL brief' : args.search;
        recordRead(db, { client: caller.name, detail, results: reading.ids, listed }, env.log);
        const mention =
          reading.isPoor && mayRecall ? await mentionConversations(parts, asker, args) : null;
        return replyText(
          reading,
          unknownProjectNote(view, args.project),
          takeOver.problem(),
          mention,
        );
      },

      async 'tools.write'(input, caller) {
        const view = viewOf(parts, admit(gate, caller, true));
        const args = parseWrite(input.arguments);
        await takeOver.catchUp();
        const receipt = writeOnce(db, input.operationId, () => applyWrite(view, caller.name, args));
        // The writer finds what it wrote by its next read. Nobody else waits for that.
        await search.indexed([receipt.id, ...args.ids]);
        return writeReply(view, search, args, receipt);
      },

      async 'memories.briefing'({ client, project = null }) {
        const permission = client === undefined ? unlimited : gate.permissionOfId(client);
        if (gate.paused()) return refused('paused');
        if (permission.access === 'blocked') return refused('blocked');
        await search.caughtUp();
        return previewBriefing({
          db,
          scope: permission,
          project: maySee(permission, project) ? project : null,
        });
      },
    },
  };
}
