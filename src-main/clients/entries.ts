import { readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { findOnPath } from '../platform/executables.ts';
import { isTable, valueAt, type Table } from './edits.ts';

/** The name that Inked gives its entry. */
export const entryName = 'inked';

/** Programs and sub-commands that only start the next word. */
const launcher =
  /^(npx|pnpx|bunx|npm|pnpm|yarn|bun|deno|node(js)?|tsx|ts-node|cmd|powershell|pwsh|wsl|env|(ba|z|da|fi)?sh|volta|fnm|mise|asdf|exec|dlx|run|x)$/;
const option = /^(-.*|\/[a-z]|\w+=.*|node@.*)$/i;
const shellOption = /^(-[a-z]*c|\/[ck]|-command)$/i;
const originalPackage = /(^|[/:])(@frgmt|github:(frgmt|coldielb))\/inked(@|\/|#|$)/;
const originalClone = /(^|\/)inked(-main|-master)?\/(dist\/index\.js|src\/index\.ts)$/;
const modelFlag = /^--use-(embeddings|reranking)(=|$)/;

const withSlashes = (path: string): string => path.replaceAll('\\', '/').toLowerCase();
const programName = (path: string): string =>
  withSlashes(path).replace(/^.*\/|\.(exe|cmd|bat|ps1)$/g, '');

function shellWords(line: string): string[] {
  return (line.match(/(?:"[^"]*"|'[^']*'|[^\s;&])+|&&|;/g) ?? []).map((word) =>
    word.replace(/["']/g, ''),
  );
}

/** Where in an entry its launch is written. With no `args`, they follow the command in one list. */
export interface Layout {
  command: string[];
  args: string[] | null;
  env: string[];
}

export const listLayout: Layout = { command: ['command'], args: null, env: ['environment'] };

export function layoutOf(entry: unknown): Layout {
  const under = (table: string[], command: string): Layout => ({
    command: [...table, command],
    args: [...table, 'args'],
    env: [...table, 'env'],
  });
  const command = valueAt(entry, ['command']);
  if (Array.isArray(command)) return listLayout;
  // As older versions of Zed write it, and as Cline's own command does.
  if (isTable(command)) return under(['command'], 'path');
  const nested = valueAt(entry, ['transport', 'command']) !== undefined;
  return under(nested ? ['transport'] : [], 'command');
}

export function envOf(entry: unknown): Table {
  const env = valueAt(entry, layoutOf(entry).env);
  return isTable(env) ? env : {};
}

/** The entry's command line, with a shell's script split into its words. */
export function wordsOf(entry: unknown): string[] {
  const layout = layoutOf(entry);
  const [command, ...listed] = [valueAt(entry, layout.command)].flat();
  const args = layout.args ? valueAt(entry, layout.args) : listed;
  if (typeof command !== 'string') return [];
  const rest = Array.isArray(args) ? args.filter((arg) => typeof arg === 'string') : [];
  // Some clients take a whole command line as the command.
  const whole = !rest.length && (!/^\S*[\\/]/.test(command) || /\s[-@]\w*[-/\w]/.test(command));
  const words = [...(whole ? shellWords(command) : [command]), ...rest];
  return words.flatMap((word, index) =>
    shellOption.test(words[index - 1] ?? '') && !/^[a-z]:\\.*\.(cmd|exe|js)$/i.test(word)
      ? shellWords(word)
      : [word],
  );
}

/** What an entry runs in the end. A path that it merely passes to another server does not count. */
function programsOf(entry: Table): string[] {
  const programs: string[] = [];
  let expected = true;
  for (const word of wordsOf(entry)) {
    if (word === '&&' || word === ';') expected = true;
    else if (expected && !option.test(word) && !launcher.test(programName(word))) {
      const relative = typeof entry.cwd === 'string' && /\.[jt]s$/.test(word) && !isAbsolute(word);
      programs.push(relative ? join(String(entry.cwd), word) : word);
      expected = false;
    }
  }
  return programs;
}

/** Finds the original behind a link, or in a folder of any name. */
function packageOf(program: string): unknown {
  if (!isAbsolute(program)) return undefined;
  try {
    const manifest = join(dirname(realpathSync(program)), '..', 'package.json');
    return valueAt(JSON.parse(readFileSync(manifest, 'utf8')), ['name']);
  } catch {
    return undefined;
  }
}

/** The text of the small script that npm on Windows, or pnpm, installs in place of a link. */
function shimText(program: string): string {
  try {
    const isShim = isAbsolute(program) && statSync(program).size < 8192;
    return isShim ? withSlashes(readFileSync(program, 'utf8')) : '';
  } catch {
    return '';
  }
}

/** Both the original and this Inked install a command named `inked`, so the name proves nothing. */
export function resolveCommand(program: string, entry: unknown, env: NodeJS.ProcessEnv): string {
  if (!/^inked(\.cmd)?$/i.test(program)) return program;
  const { PATH } = envOf(entry);
  return (
    findOnPath([program, `${program}.cmd`], typeof PATH === 'string' ? { PATH } : env) ?? program
  );
}

function isOriginal(program: string): boolean {
  const path = withSlashes(program);
  return (
    originalPackage.test(path) ||
    originalClone.test(path) ||
    packageOf(program) === '@frgmt/inked' ||
    (programName(program) === 'inked' && shimText(program).includes('/@frgmt/inked/'))
  );
}

/** `current` is any copy of this program; null is some other server. */
export function inkedKind(
  name: string,
  entry: unknown,
  env: NodeJS.ProcessEnv = process.env,
): 'original' | 'current' | null {
  if (!isTable(entry) || valueAt(entry, layoutOf(entry).command) === undefined) return null;
  const programs = programsOf(entry).map((program) => resolveCommand(program, entry, env));
  if (programs.some(isOriginal)) return 'original';
  const runsInked = programs.some((program) => /^inked(\.cjs)?$/.test(programName(program)));
  return runsInked || name.toLowerCase() === entryName ? 'current' : null;
}

/** The model flags are the only ones that the original has, and the bridge refuses any other. */
export function flagsOf(entry: unknown): string[] {
  return wordsOf(entry).filter((word) => modelFlag.test(word));
}
