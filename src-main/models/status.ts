import type { ModelRole, ModelRow, SearchStatus } from '../api/models.ts';
import type { Paths } from '../host/paths.ts';
import { catalogue } from './catalogue.ts';
import type { Computer } from './computer.ts';
import { engineMissing } from './engines.ts';
import { recommend } from './fit.ts';
import { flagOf } from './flags.ts';
import { folderBytes, installedDigest, modelFolder, partialFolder } from './installed.ts';
import type { Lineup } from './lineup.ts';

interface Standing {
  state: SearchStatus['state'];
  /** Why the chosen model cannot be used now. */
  reason: string | null;
}

function standing(lineup: Lineup, role: ModelRole): Standing {
  const model = lineup.chosen(role);
  if (!model) return { state: 'text', reason: null };
  const obstacle = lineup.obstacle(role);
  if (obstacle) {
    return { state: obstacle.code === 'too-large' ? 'text' : 'failed', reason: obstacle.message };
  }
  const running = lineup.serving(role)?.supervisor.state();
  if (running?.problem) return { state: 'failed', reason: running.problem };
  if (running) return { state: running.loading ? 'loading' : 'ready', reason: null };

  const download = lineup.downloads.progress(model);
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

export function searchNote(lineup: Lineup): string | null {
  const embedder = standing(lineup, 'embedder').reason;
  if (embedder) return `Text search only: ${embedder}`;
  const reranker = standing(lineup, 'reranker').reason;
  return reranker && `Not reranked: ${reranker}`;
}

export function searchStatus(lineup: Lineup, pending: number): SearchStatus {
  const embedder = standing(lineup, 'embedder');
  const reranker = standing(lineup, 'reranker');
  // Without its reranker, search by meaning still works: that is a problem, not a failure.
  const waitsForReranker =
    embedder.state === 'ready' && ['downloading', 'loading'].includes(reranker.state);
  const troubled = (embedder.reason ? [embedder] : [reranker]).find(
    ({ state }) => state !== 'downloading',
  );
  const verdict = lineup.serving('embedder')?.supervisor.state().verdict;
  return {
    state: waitsForReranker ? reranker.state : embedder.state,
    embedder: lineup.chosen('embedder')?.id ?? null,
    reranker: lineup.chosen('reranker')?.id ?? null,
    device: verdict?.device ?? null,
    deviceReason: verdict?.reason ?? null,
    pending,
    problem: troubled?.reason ?? null,
  };
}

export function modelRows(lineup: Lineup, paths: Paths, computer: Computer): ModelRow[] {
  const best = recommend(computer, (model) => lineup.weigh(model, computer).fit === 'fits');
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
    ...lineup.weigh(model, computer),
    recommended: model === best && !engineMissing(paths, model),
    chosen: model === lineup.chosen(model.role),
    heldBack: model === lineup.chosen(model.role) && lineup.obstacle(model.role) !== null,
    installed: installedDigest(paths, model) !== null,
    diskBytes: folderBytes(modelFolder(paths, model)) + folderBytes(partialFolder(paths, model)),
    download: lineup.downloads.progress(model),
    engineMissing: engineMissing(paths, model),
  }));
}
