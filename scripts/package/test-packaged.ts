// Runs the end-to-end suite on the Linux archive that `npm run package` built: unpacked to a path
// with spaces, as a user who is not root, with no Node on PATH.
// usage: npm run e2e:packaged [-- PLAYWRIGHT ARGUMENTS]
import { execFileSync, spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { flipFuses, FuseV1Options, FuseVersion } from '@electron/fuses';
import manifest from '../../package.json' with { type: 'json' };
import { release, root } from './places.ts';

const archive = join(release, `Inked-${manifest.version}-linux-${process.arch}.tar.gz`);
if (!fs.existsSync(archive)) {
  console.error(`${archive} is missing; on Linux, run "npm run package" first.`);
  process.exit(1);
}

const nobody = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
const user = process.getuid?.() === 0 ? { uid: nobody('-u'), gid: nobody('-g') } : null;
const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
if (user && spawnSync(process.execPath, ['--check', playwright], user).status !== 0) {
  console.error(`The user "nobody" cannot read ${root} or its Node; run this as another user.`);
  process.exit(1);
}

/** Playwright drives Electron through the inspector, so it gets a copy with that one fuse on. */
async function inspectableCopy(shipped: string, copy: string): Promise<void> {
  execFileSync('cp', ['-al', shipped, copy]);
  const program = join(copy, 'inked-desktop');
  fs.rmSync(program);
  fs.copyFileSync(join(shipped, 'inked-desktop'), program);
  await flipFuses(program, {
    version: FuseVersion.V1,
    [FuseV1Options.EnableNodeCliInspectArguments]: true,
  });
}

/** A folder with all of the system's programs but Node's. */
function pathWithoutNode(folder: string): string {
  fs.mkdirSync(folder);
  for (const name of fs.readdirSync('/usr/bin')) {
    if (/^(node(js)?|npm|npx|corepack)$/.test(name)) continue;
    fs.symlinkSync(join('/usr/bin', name), join(folder, name));
  }
  return folder;
}

const scratch = fs.mkdtempSync(join(tmpdir(), 'inked packaged '));
try {
  const [shipped, inspectable] = [join(scratch, 'as shipped'), join(scratch, 'My Programs')];
  fs.mkdirSync(shipped);
  execFileSync('tar', ['-xzf', archive, '-C', shipped, '--strip-components=1']);
  await inspectableCopy(shipped, inspectable);
  if (user) execFileSync('chown', ['-R', `${user.uid}:${user.gid}`, scratch]);

  const results = user ? ['--output', join(scratch, 'results')] : [];
  const suite = [playwright, 'test', '-c', 'e2e/packaged', ...results, ...process.argv.slice(2)];
  const { status } = spawnSync(
    process.execPath,
    ['scripts/with-display.mjs', process.execPath, ...suite],
    {
      ...user,
      cwd: root,
      stdio: 'inherit',
      env: {
        ...process.env,
        // Root's display and home are closed to another user.
        ...(user && { HOME: scratch, DISPLAY: '', WAYLAND_DISPLAY: '', XAUTHORITY: '' }),
        PATH: pathWithoutNode(join(scratch, 'bin')),
        INKED_PACKAGED: inspectable,
        INKED_SHIPPED: shipped,
      },
    },
  );
  process.exitCode = status ?? 1;
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}
