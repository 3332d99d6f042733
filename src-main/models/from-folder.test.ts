import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../testing/scratch.ts';
import { downloader, files, id, page, setUp, weights } from './testing/downloader.ts';

describe('from a folder', () => {
  function folderOf(contents, place = (path) => path) {
    const folder = scratchFolder();
    for (const [path, bytes] of Object.entries(contents)) {
      fs.mkdirSync(dirname(join(folder, place(path))), { recursive: true });
      fs.writeFileSync(join(folder, place(path)), bytes);
    }
    return folder;
  }

  test.each([
    ["the repository's layout", (path) => path],
    ['files side by side', (path) => basename(path)],
  ])('takes %s', async (_, place) => {
    const { models, installedFiles } = downloader();
    await models.call('models.install', { id, folder: folderOf(files, place) });
    expect(installedFiles()).toEqual(files);
  });

  test("takes another computer's models folder, and checks it", async () => {
    const { models: first, download } = await setUp();
    await download();
    const folder = first.env.paths.models;
    const { models, installedFiles } = downloader();
    await models.call('models.install', { id, folder });

    fs.writeFileSync(join(folder, id, weights), Buffer.from(files[weights]).fill(0, 9000, 9004));
    await expect(models.call('models.install', { id, folder })).rejects.toThrow('is damaged');
    expect(installedFiles()).toEqual(files);
  });

  test.each([
    [{ ...files, 'tokenizer.json': '' }, 'has no tokenizer.json'],
    [{ ...files, [weights]: 'version https://git-lfs.github.com/spec/v1\n' }, 'only a link'],
    [{ ...files, 'config.json': page }, 'config.json is damaged'],
  ])('refuses a wrong folder and leaves nothing (%#)', async (contents, message) => {
    const { models } = downloader();
    const folder = folderOf(contents);
    await expect(models.call('models.install', { id, folder })).rejects.toThrow(message);
    expect(await models.row(id)).toMatchObject({ installed: false, diskBytes: 0, download: null });
  });
});
