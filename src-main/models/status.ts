import type { ModelRole, ModelRow, SearchStatus } from '../api/models.ts';
import type { Paths } from '../platform/paths.ts';
import { catalogue } from './catalogue.ts';
import type { Computer } from './computer.ts';
import { engineMissing } from './engines.ts';
import { recommend } from './fit.ts';
import { flagOf } from './flags.ts';
import { folderBytes, installedDigest, modelFolder, partialFolder } from './installed.ts';
import type { Selection } from './selection.ts';

interface Standing {
  state: SearchStatus['state'];
  /** Why the chosen model cannot be used now. */
  reason: string | null;
}

function standing(selection: Selection, role: ModelRole): Standing {
  const model = selection.chosen(role);
  if (!model) return { state: 'text', reason: null };
  const obstacle = selection.obstacle(role);
  if (obstacle) {
    return { state: obstacle.code === 'too-large' ? 'text' : 'failed', reason: obstacle.message };
  }
  const running = selection.serving(role)?.supervisor.state();
  if (running?.problem) return { state: 'failed', reason: running.problem };
  if (running) return { state: running.loading ? 'loading' : 'ready', reason: null };

  const download = selection.downloads.progress(model);
  const install = `"inked models install ${model.id}"`;
  if (!download)
    return { state: 'failed', reason: `${model.name} is not installed; run ${install}.` };
  if (download.error) {
    return { state: 'failed', reason: `${model.name} could not be downloaded. ${download.error}` };
  }
  if (download.state === 'paused') {
    return { state: 'text', reason: `The download of ${model.name} is paused; run ${install}.` };
  }
  const percent = Math.floor((100 * download.bytes) / download.total);
  return { state: 'downloading', reason: `${model.name} is still downloading (${percent}%).` };
}

export function searchNote(selection: Selection): string | null {
  const embedder = standing(selection, 'embedder').reason;
  if (embedder) return `Text search only: ${embedder}`;
  const reranker = standing(selection, 'reranker').reason;
  return reranker && `Not reranked: ${reranker}`;
}

export function searchStatus(selection: Selection, pending: number): SearchStatus {
  const embedder = standing(selection, 'embedder');
  const reranker = standing(selection, 'reranker');
  // Without its reranker, search by meaning still works: that is a problem, not a failure.
  const waitsForReranker =
    embedder.state === 'ready' && ['downloading', 'loading'].includes(reranker.state);
  const troubled = (embedder.reason ? [embedder] : [reranker]).find(
    ({ state }) => state !== 'downloading',
  );
  const deviceChoice = selection.serving('embedder')?.supervisor.state().deviceChoice;
  return {
    state: waitsForReranker ? reranker.state : embedder.state,
    embedder: selection.chosen('embedder')?.id ?? null,
    reranker: selection.chosen('reranker')?.id ?? null,
    device: deviceChoice?.device ?? null,
    deviceReason: deviceChoice?.reason ?? null,
    pending,
    problem: troubled?.reason ?? null,
  };
}

export function modelRows(selection: Selection, paths: Paths, computer: Computer): ModelRow[] {
  const best = recommend(
    computer,
    (model) => selection.estimateFit(model, computer).fit === 'fits',
  );
  return catalogue.map((model) => ({
    id: model.id,
    role: model.role,
    name: model.name,
    flag: flagOf(model),
    purpose: model.purpose,
    languages: model.languages,
    licence: model.licence,
    downloadBytes: model.downloadBytes,
    ramBytes: model.ramBytes,
    ...selection.estimateFit(model, computer),
    recommended: model === best && !engineMissing(paths, model),
    chosen: model === selection.chosen(model.role),
    heldBack: model === selection.chosen(model.role) && selection.obstacle(model.role) !== null,
    installed: installedDigest(paths, model) !== null,
    diskBytes: folderBytes(modelFolder(paths, model)) + folderBytes(partialFolder(paths, model)),
    download: selection.downloads.progress(model),
    engineMissing: engineMissing(paths, model),
  }));
}
