// Builds the desktop app for this system, and the extension for Claude Desktop, into release/.
// usage: npm run package [-- TARGET...], such as `dir` for the unpacked folder alone
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, realpathSync, rmSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { build, Platform, type Configuration } from 'electron-builder';
import { packExtension } from './extension.ts';
import { release, root } from './places.ts';
import { stage } from './stage.ts';

const require = createRequire(import.meta.url);

/** Packages the Electron that the tests ran on, which set-up may have taken from elsewhere. */
function testedElectron(): Configuration {
  const program = realpathSync(require('electron') as string);
  const folder = process.platform === 'darwin' ? join(program, '../../../..') : dirname(program);
  const version = readFileSync(join(folder, 'version'), 'utf8').trim().replace(/^v/, '');
  return { electronDist: folder, electronVersion: version };
}

function setUpLinuxArchive(): void {
  if (process.platform !== 'linux') return;
  // 7-Zip's higher levels of gzip take minutes on an app of this size.
  process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '3';
  // Where the system has no 7-Zip, electron-builder downloads one.
  const found = spawnSync('sh', ['-c', 'command -v 7za'], { encoding: 'utf8' }).stdout.trim();
  if (found) process.env.ELECTRON_BUILDER_7ZIP_PATH ??= found;
}

function sizeOf(path: string): number {
  const stats = statSync(path);
  if (!stats.isDirectory()) return stats.size;
  return readdirSync(path, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .reduce((sum, entry) => sum + statSync(join(entry.parentPath, entry.name)).size, 0);
}

// A deb needs a tool that electron-builder downloads, so it is built only when asked for.
const usual = process.platform === 'linux' ? ['tar.gz'] : null;
const targets = process.argv.length > 2 ? process.argv.slice(2) : usual;

stage();
setUpLinuxArchive();
const unpacked: string[] = [];
const installers = await build({
  projectDir: root,
  targets: Platform.current().createTarget(targets),
  publish: 'never',
  config: {
    ...testedElectron(),
    // The native modules are staged already, and load in Electron as they are.
    beforeBuild: async () => false,
    afterPack({ appOutDir, packager }) {
      // electron-builder removes Electron's sample app only from a download of its own.
      rmSync(join(packager.getResourcesDir(appOutDir), 'default_app.asar'), { force: true });
      unpacked.push(appOutDir);
    },
  },
});
const extension = await packExtension(release);

for (const path of [...unpacked, ...installers, extension].filter(existsSync)) {
  console.log(`${(sizeOf(path) / 1e6).toFixed(1).padStart(7)} MB  ${path}`);
}
