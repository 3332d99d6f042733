import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Call } from '../../../src-main/api/operations.ts';
import type { Paths } from '../../../src-main/platform/paths.ts';
import { catalogue, type Model } from '../../../src-main/models/catalogue.ts';
import { engineMissing } from '../../../src-main/models/engines.ts';
import { installedDigest, modelFolder, readManifest } from '../../../src-main/models/installed.ts';
import { openState, type Saved } from '../../../src-main/models/state.ts';
import { note, ok, problem, type Finding } from './finding.ts';

async function isIntact(folder: string): Promise<boolean> {
  for (const [name, { sha256 }] of Object.entries(readManifest(folder)?.files ?? {})) {
    const hash = createHash('sha256');
    await pipeline(createReadStream(join(folder, name)), hash);
    if (hash.digest('hex') !== sha256) return false;
  }
  return true;
}

async function checkModel(paths: Paths, model: Model, saved: Saved): Promise<Finding> {
  const install = `"inked models install ${model.id}"`;
  const use = `"inked models use ${model.id}"`;
  const noEngine = engineMissing(paths, model);
  if (noEngine) return problem(noEngine);
  if (!installedDigest(paths, model)) {
    const download = saved.downloads[model.id];
    if (download?.error) return problem(download.error);
    return download && !download.stopped
      ? note(`${model.name} is still downloading.`)
      : problem(`${model.name} is chosen but not installed; run ${install}.`);
  }
  return (await isIntact(modelFolder(paths, model)))
    ? ok(`${model.name} is installed, and its files match their checksums`)
    : problem(`${model.name} is damaged; run "inked models remove ${model.id}", then ${use}.`);
}

export async function checkModels(paths: Paths, call?: Call): Promise<Finding[]> {
  const saved = openState(paths).get();
  const chosen = catalogue.filter((model) => saved[model.role]?.id === model.id);
  if (!chosen.length) return [ok('None is chosen, so search is by text; see "inked models"')];
  const findings = await Promise.all(chosen.map((model) => checkModel(paths, model, saved)));
  if (findings.some(({ level }) => level === 'problem')) return findings;
  // Only the host knows whether a model fits, loads and keeps running.
  const running = (await call?.('host.status', {}))?.search.problem;
  return running ? [...findings, problem(running)] : findings;
}
