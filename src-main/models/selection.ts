import { InkedError } from '../api/errors.ts';
import type { ModelRole, NetworkSettings } from '../api/models.ts';
import type { Environment } from '../platform/environment.ts';
import { findModel, otherRole, type Model } from './catalogue.ts';
import { thisComputer, type Computer } from './computer.ts';
import { createDownloads, type Downloads } from './downloads.ts';
import { engineMissing } from './engines.ts';
import { tooLarge, estimateFit, type Fit } from './fit.ts';
import { installedDigest } from './installed.ts';
import { serve, servingKey, type Serving } from './serving.ts';
import type { State } from './state.ts';
import type { Timings } from './supervisor.ts';
import { createScheduler } from './scheduler.ts';

export const roles: ModelRole[] = ['embedder', 'reranker'];

/** The chosen models, with their downloads and processes. */
export interface Selection {
  downloads: Downloads;
  chosen(role: ModelRole): Model | null;
  serving(role: ModelRole): Serving | undefined;
  /** Why a chosen model may not be downloaded or started. */
  obstacle(role: ModelRole): InkedError | null;
  estimateFit(model: Model, computer?: Computer): Fit;
  /** What would stand in the way of choosing the model now. */
  refusal(model: Model, override: boolean): InkedError | null;
  /** Brings downloads and processes in line with the saved choices. Call it after any change. */
  reconcile(fromBridge?: NetworkSettings): void;
  /** Ends the model's process and forgets its failures, until the next `reconcile`. */
  release(model: Model): Promise<unknown>;
  close(): Promise<void>;
}

export function createSelection(env: Environment, state: State, timings: Timings): Selection {
  const scheduler = createScheduler();
  const servings = new Map<ModelRole, Serving>();
  const obstacles = new Map<ModelRole, InkedError | null>();
  const downloads = createDownloads(env, state, { release, finished: reconcile });
  let closed = false;

  function chosen(role: ModelRole): Model | null {
    const model = findModel(state.get()[role]?.id ?? '');
    return model?.role === role ? model : null;
  }

  function fitHere(model: Model, computer = thisComputer()): Fit {
    const other = otherRole(model.role);
    const partner = state.get()[other]?.admitted ? chosen(other) : null;
    const loaded = [...servings.values()].filter(({ supervisor }) => supervisor.state().loaded);
    return estimateFit(
      model,
      partner,
      loaded.map((each) => each.model),
      computer,
    );
  }

  function refusal(model: Model, override: boolean): InkedError | null {
    const missing = engineMissing(env.paths, model);
    const estimate = override ? null : fitHere(model);
    if (estimate?.fit !== 'too-large')
      return missing ? new InkedError('unavailable', missing) : null;
    // Report both problems, or the user would install an engine for a model that does not fit.
    return new InkedError('too-large', `${tooLarge(model, estimate)} ${missing ?? ''}`.trim());
  }

  async function release(model: Model): Promise<unknown> {
    const serving = servings.get(model.role);
    if (serving?.model !== model) return;
    servings.delete(model.role);
    return serving.supervisor.stop();
  }

  /** Gives the role's model if it may run. Admitting one is what starts its download. */
  function admit(role: ModelRole, fromBridge?: NetworkSettings): Model | null {
    const model = chosen(role);
    const admitted = state.get()[role]?.admitted ?? false;
    const obstacle = model && refusal(model, admitted);
    obstacles.set(role, obstacle);
    if (!model || obstacle || (role === 'reranker' && obstacles.get('embedder'))) return null;
    if (!admitted) {
      state.update((draft) => (draft[role] = { ...draft[role], id: model.id, admitted: true }));
      if (!installedDigest(env.paths, model)) {
        downloads.fetch(model, downloads.inherited(model, fromBridge));
      }
    }
    return model;
  }

  function reconcile(fromBridge?: NetworkSettings): void {
    if (closed) return;
    for (const role of roles) {
      const model = admit(role, fromBridge);
      const files = model && installedDigest(env.paths, model);
      const serving = servings.get(role);
      if (serving?.model === model && files && serving.key === servingKey(state, files)) continue;
      if (serving) void release(serving.model);
      if (files) servings.set(role, serve({ env, state, scheduler, timings }, model, files));
    }
    env.emit('models');
  }

  return {
    downloads,
    chosen,
    serving: (role) => servings.get(role),
    obstacle: (role) => obstacles.get(role) ?? null,
    estimateFit: fitHere,
    refusal,
    reconcile,
    release,
    async close() {
      closed = true;
      await downloads.close();
      await Promise.all([...servings.values()].map(({ model }) => release(model)));
    },
  };
}
