import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { dataPaths } from '../../platform/paths.ts';
import { modelById } from '../catalogue.ts';
import { install } from '../download/install.ts';
import { installedDigest, modelFolder } from '../installed.ts';
import { networkSettings } from '../network.ts';

/** Kept between runs. Not under the home folder, which tests replace. */
export const testCache = join(tmpdir(), `inked-test-cache-${userInfo().uid}`);

/** The real MiniLM, downloaded once. Pass the folder to `models.install` or `--from`. */
export async function miniLmFolder() {
  const model = modelById('minilm');
  const paths = dataPaths({ INKED_HOME: testCache });
  const folder = modelFolder(paths, model);
  if (installedDigest(paths, model)) return folder;

  // Test files run side by side, so each downloads to a folder of its own and the first one wins.
  mkdirSync(paths.models, { recursive: true });
  const scratch = mkdtempSync(join(testCache, 'download-'));
  try {
    const signal = AbortSignal.timeout(240_000);
    const transfer = { model, folder: join(scratch, 'partial'), signal, report() {} };
    await install(transfer, { network: networkSettings() }, join(scratch, 'whole'), async () => {});
    if (!installedDigest(paths, model)) {
      rmSync(folder, { recursive: true, force: true });
      renameSync(join(scratch, 'whole'), folder);
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return folder;
}

/** Its files, by their paths in the repository. */
export async function miniLmFiles() {
  const folder = await miniLmFolder();
  const { files } = modelById('minilm');
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(folder, path))]));
}
