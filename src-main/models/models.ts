import { rm } from 'node:fs/promises';
import { isAbsolute } from 'node:path';
import { InkedError, messageOf } from '../api/errors.ts';
import type { DeviceCheck, modelOperations, ModelRole, SearchStatus } from '../api/models.ts';
import type { Environment, Feature } from '../platform/environment.ts';
import { findModel, modelById, type Model } from './catalogue.ts';
import { freeDisk, thisComputer } from './computer.ts';
import { checkModelFlags } from './flags.ts';
import { folderBytes, installedDigest, modelFolder, partialFolder } from './installed.ts';
import { createSelection, roles } from './selection.ts';
import type { ModelRuntime } from './runtime.ts';
import type { Serving } from './serving.ts';
import { openState, type Saved } from './state.ts';
import { modelRows, searchNote, searchStatus } from './status.ts';
import { defaultTimings, type Timings } from './supervisor.ts';

export type Models = Feature<typeof modelOperations> & {
  runtime: ModelRuntime;
  status(): SearchStatus;
};

export function createModels(
  env: Environment,
  pending: () => number,
  timings: Timings = defaultTimings,
): Models {
  const { paths } = env;
  const state = openState(paths);
  const selection = createSelection(env, state, timings);
  const { downloads } = selection;

  const status = (): SearchStatus =>
    searchStatus(selection, selection.chosen('embedder') ? pending() : 0);

  function usable(role: ModelRole): Serving | undefined {
    const serving = selection.serving(role);
    return serving?.supervisor.state().problem ? undefined : serving;
  }

  function turnOff(role: ModelRole): void {
    state.update((draft) => {
      draft[role] = null;
      if (role === 'embedder') draft.reranker = null;
    });
  }

  function choiceOf({ id, role }: Model, admitted: boolean): Saved[ModelRole] {
    const before = selection.chosen(role);
    const worked = before && before.id !== id && installedDigest(paths, before);
    return { id, admitted, replaced: worked ? before.id : state.get()[role]?.replaced };
  }

  function goBack(role: ModelRole): void {
    const before = findModel(state.get()[role]?.replaced ?? '');
    if (!before || !installedDigest(paths, before)) return turnOff(role);
    state.update((draft) => (draft[role] = { id: before.id, admitted: true }));
  }

  function isAdmitted({ id, role }: Model): boolean {
    const choice = state.get()[role];
    return choice?.id === id && choice.admitted;
  }

  const needsDownload = (model: Model): boolean =>
    isAdmitted(model) && !installedDigest(paths, model);

  function refuseIfUnfit(model: Model, override: boolean): void {
    const refusal = selection.refusal(model, override);
    if (refusal) throw refusal;
  }

  /** Drops a failed model's supervisor, so that the next one counts failures from zero. */
  async function resetFailures(role: ModelRole): Promise<void> {
    const serving = selection.serving(role);
    if (serving && !usable(role)) await selection.release(serving.model);
  }

  function reconciled(): null {
    selection.reconcile();
    return null;
  }

  try {
    if (selection.chosen('embedder')) selection.reconcile();
    downloads.resume();
  } catch (error) {
    // A full disk must not keep the host from starting.
    env.log(`The models could not be started: ${messageOf(error)}`);
  }

  return {
    runtime: {
      embedder: () => usable('embedder')?.embedder ?? null,
      reranker: () => (usable('embedder') && usable('reranker')?.reranker) ?? null,
      note: () => searchNote(selection),
    },
    status,
    busy: () =>
      downloads.busy() || roles.some((role) => selection.serving(role)?.supervisor.state().loading),
    close: selection.close,

    handlers: {
      'models.list'() {
        const computer = thisComputer();
        return {
          models: modelRows(selection, paths, computer),
          search: status(),
          forceCpu: state.get().forceCpu,
          totalRamBytes: computer.total,
          freeDiskBytes: freeDisk(paths.models),
        };
      },

      async 'models.use'({ role, id, override, network }) {
        if (id === null) {
          turnOff(role);
          return reconciled();
        }
        const model = modelById(id);
        if (model.role !== role) {
          throw new InkedError('invalid', `${model.name} cannot be the ${role}; choose another.`);
        }
        if (role === 'reranker' && !selection.chosen('embedder')) {
          throw new InkedError(
            'invalid',
            'A reranker reorders what an embedding model finds; choose an embedding model first.',
          );
        }
        refuseIfUnfit(model, override || isAdmitted(model));
        state.update((draft) => (draft[role] = choiceOf(model, true)));
        if (!installedDigest(paths, model)) downloads.fetch(model, network);
        await resetFailures(role);
        return reconciled();
      },

      async 'models.install'({ id, folder, override, network }) {
        const model = modelById(id);
        if (folder === undefined && installedDigest(paths, model)) return reconciled();
        // The size was already accepted when the download began, so resuming does not check it.
        refuseIfUnfit(model, override || downloads.progress(model) !== null);
        if (folder === undefined) downloads.fetch(model, network);
        else if (isAbsolute(folder)) await downloads.copy(model, folder);
        else throw new InkedError('invalid', "Give the folder's full path.");
        return reconciled();
      },

      async 'models.pause'({ id }) {
        await downloads.pause(modelById(id));
        return reconciled();
      },

      async 'models.cancel'({ id }) {
        const model = modelById(id);
        await downloads.cancel(model);
        if (selection.chosen(model.role) === model && !installedDigest(paths, model)) {
          goBack(model.role);
        }
        return reconciled();
      },

      async 'models.remove'({ id }) {
        const model = modelById(id);
        const folder = modelFolder(paths, model);
        const freedBytes = folderBytes(folder) + folderBytes(partialFolder(paths, model));
        if (selection.chosen(model.role) === model) turnOff(model.role);
        await selection.release(model);
        await downloads.cancel(model);
        await rm(folder, { recursive: true, force: true, maxRetries: 5 });
        selection.reconcile();
        return { freedBytes };
      },

      'models.forceCpu'({ force }) {
        state.update((draft) => (draft.forceCpu = force));
        return reconciled();
      },

      async 'models.retry'() {
        for (const role of roles) {
          const model = selection.chosen(role);
          if (model && needsDownload(model)) downloads.fetch(model);
          await resetFailures(role);
        }
        return reconciled();
      },

      async 'models.checkDevices'() {
        const servings = roles.flatMap((role) => selection.serving(role) ?? []);
        if (!servings.length) {
          throw new InkedError(
            'unavailable',
            searchNote(selection) ??
              'No model is in use; choose one first, then check the devices.',
          );
        }
        const checks: DeviceCheck[] = [];
        for (const { supervisor } of servings) checks.push(...(await supervisor.checkDevices()));
        return checks;
      },

      'models.applyFlags'({ network, ...flags }, { name: client }) {
        const models = checkModelFlags(flags);
        if (!models.length) return null;
        state.update((draft) => {
          for (const model of models) {
            const { id, role } = model;
            if (draft.appliedFlags.some((each) => each.client === client && each.id === id))
              continue;
            // The user has turned search by meaning off since this client's other flag was applied.
            if (role === 'reranker' && !draft.embedder) continue;
            draft.appliedFlags.push({ client, id });
            if (draft[role]?.id !== id) draft[role] = choiceOf(model, false);
          }
        });
        selection.reconcile(network);
        // Retry a failed download: the client may have been restarted with a corrected proxy.
        for (const model of models.filter(needsDownload)) {
          if (downloads.progress(model)?.state === 'paused') continue;
          downloads.fetch(model, downloads.inherited(model, network));
        }
        return null;
      },
    },
  };
}
