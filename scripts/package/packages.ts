// Installs the native packages and both model engines, and keeps only what this system runs.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { root } from './places.ts';

/** Too large for package.json, where every npm install would fetch it. */
const llama = 'node-llama-cpp@3.22.3';

const { platform, arch } = process;
const llamaSystem = { darwin: 'mac', win32: 'win' }[platform as string] ?? platform;

/** In each of these folders, only the entries that match are kept. */
const kept: Record<string, RegExp> = {
  '.': /^(?!\.|(onnxruntime-web|typescript|@types)$)/,
  '@huggingface/transformers': /^(package\.json|LICENSE|dist)$/,
  '@huggingface/transformers/dist': /^transformers\.node\.cjs$/,
  '@node-llama-cpp': new RegExp(`^${llamaSystem}-${arch}(-vulkan|-metal)?$`),
  'better-sqlite3': /^(package\.json|LICENSE|lib|prebuilds)$/,
  'better-sqlite3/prebuilds': new RegExp(`^${platform}-${arch}\\.node$`),
  'node-llama-cpp/llama': /^(?!gitRelease\.bundle$)/,
  'onnxruntime-node/bin/napi-v6': new RegExp(`^${platform}$`),
  [`onnxruntime-node/bin/napi-v6/${platform}`]: new RegExp(`^${arch}$`),
};

const neverRun = /\.(map|d\.[cm]?ts)$/;

function prune(modules: string): void {
  // A folder that a new version has moved fails here, so nothing large slips in unseen.
  for (const [folder, pattern] of Object.entries(kept)) {
    for (const name of fs.readdirSync(join(modules, folder))) {
      if (!pattern.test(name)) fs.rmSync(join(modules, folder, name), { recursive: true });
    }
  }
  for (const entry of fs.readdirSync(modules, { recursive: true, withFileTypes: true })) {
    const unused = entry.isSymbolicLink() || (entry.isFile() && neverRun.test(entry.name));
    if (unused) fs.rmSync(join(entry.parentPath, entry.name));
  }
}

function install(folder: string): void {
  // The packages ship their binaries; their install scripts only fetch or build others.
  const npm = (args: string): unknown =>
    execSync(`npm ${args} --omit=dev --ignore-scripts --no-audit --prefix .`, {
      cwd: folder,
      stdio: 'inherit',
    });
  npm(`install --package-lock-only ${llama}`);

  // npm passes over an optional package for another system, which spares the CUDA builds' download.
  const path = join(folder, 'package-lock.json');
  const lock = JSON.parse(fs.readFileSync(path, 'utf8'));
  for (const name of Object.keys(lock.packages)) {
    if (/@node-llama-cpp\/.*-cuda/.test(name)) lock.packages[name].os = ['none'];
  }
  fs.writeFileSync(path, JSON.stringify(lock));
  // Unlike "npm ci", this goes on if a mirror lacks another system's optional package.
  npm('install');
}

/** Does nothing if the folder already holds this very install. */
export function stagePackages(folder: string): void {
  const inputs = ['package.json', 'package-lock.json', '.npmrc'];
  const wanted = [join(root, 'package-lock.json'), import.meta.filename]
    .reduce((hash, path) => hash.update(fs.readFileSync(path)), createHash('sha256'))
    .update(`${platform}-${arch}`)
    .digest('hex');
  const stamp = join(folder, 'stamp');
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === wanted) return;

  fs.rmSync(folder, { recursive: true, force: true });
  for (const name of inputs) fs.cpSync(join(root, name), join(folder, name));
  install(folder);
  prune(join(folder, 'node_modules'));
  fs.writeFileSync(stamp, wanted);
}
