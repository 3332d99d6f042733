import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { dataPaths } from '../../platform/paths.ts';
import { modelById } from '../catalogue.ts';
import { install } from '../download/install.ts';
import { installedDigest, modelFolder, partialFolder } from '../installed.ts';
import { networkSettings } from '../network.ts';
import { uninstall } from '../uninstall.ts';

/** Kept between runs. Not under the home folder, which tests replace. */
export const testCache = join(tmpdir(), `inked-test-cache-${userInfo().uid}`);

/** A real model, downloaded once. Pass the folder to `models.install` or `--from`. */
export async function realModelFolder(model) {
  const paths = dataPaths({ INKED_HOME: testCache });
  if (installedDigest(paths, model)) return modelFolder(paths, model);

  // Test files run side by side, so each downloads to a folder of its own and the first one wins.
  mkdirSync(paths.models, { recursive: true });
  const scratch = dataPaths({ INKED_HOME: mkdtempSync(join(testCache, 'download-')) });
  try {
    const signal = AbortSignal.timeout(240_000);
    const transfer = { model, folder: partialFolder(scratch, model), signal, report() {} };
    await install(transfer, { network: networkSettings() }, scratch, async () => {});
    if (!installedDigest(paths, model)) {
      await uninstall(paths, model);
      renameSync(modelFolder(scratch, model), modelFolder(paths, model));
    }
  } finally {
    rmSync(scratch.home, { recursive: true, force: true });
  }
  return modelFolder(paths, model);
}

export const miniLmFolder = () => realModelFolder(modelById('minilm'));

/** Its files, by their paths in the repository. */
export async function miniLmFiles() {
  const folder = await miniLmFolder();
  const { files } = modelById('minilm');
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(folder, path))]));
}
