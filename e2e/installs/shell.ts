import { exec } from 'node:child_process';
import { promisify } from 'node:util';

/** Without what `npm run` adds, which carries this checkout's settings to any npm below it. */
const usersOwn = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_|INIT_CWD$)/i.test(name) || /^npm_config_(registry|cache)$/i.test(name),
  ),
);

/** Runs a line as a user would type it. Gives its output, and throws if it fails. */
export async function shell(line, cwd, env) {
  const settings = { cwd, env: { ...usersOwn, ...env }, maxBuffer: 2 ** 28 };
  return (await promisify(exec)(line, settings)).stdout;
}
