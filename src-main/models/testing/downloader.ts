import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { scratchEnvironment } from '../../testing/scratch.ts';
import { scratchModels } from './scratch-models.ts';
import { standInHub } from './stand-in-hub.ts';

export const weights = 'onnx/model_quantized.onnx';
export const files = {
  [weights]: createHash('shake128', { outputLength: 300_000 }).update('weights').digest(),
  'config.json': Buffer.from('{"model_type":"bert"}'),
  'tokenizer.json': Buffer.from('{"model":{}}'),
  'tokenizer_config.json': Buffer.from('{}'),
};
export const page = '<!DOCTYPE html><html><body>Sign in to continue</body></html>';
export const id = 'minilm';

export async function setUp() {
  const hub = await standInHub(files);
  onTestFinished(hub.close);
  return { hub, ...downloader(hub) };
}

export function downloader(hub, env = scratchEnvironment(), timings = undefined) {
  const models = scratchModels(env, timings);
  const start = (network = { endpoint: hub.url }) => models.call('models.install', { id, network });
  async function ended() {
    await models.until(models.busy).toBe(false);
    return models.row(id);
  }
  return {
    models,
    start,
    ended,
    download: (network) => start(network).then(ended),
    installedFiles: () =>
      Object.fromEntries(
        Object.keys(files).map((path) => [path, fs.readFileSync(join(env.paths.models, id, path))]),
      ),
  };
}
