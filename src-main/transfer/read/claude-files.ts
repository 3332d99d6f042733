// Claude's data export is one zip, or a manifest and a zip for each category, such as
// `memories-000.zip`. People import the zips, one of them, or what they unpack to.
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

const id = '[\\da-f-]{36}';
const memories = new RegExp(
  `^(memories-\\d{3}(?: ?\\(\\d+\\))?(\\.zip$|/)|memories/${id}\\.json$)`,
);
const category =
  '(?:conversations|projects|frames|design_chats|feedback|light_metadata|claude_code_cloud)';
const otherPart = new RegExp(`^${category}-\\d{3}(?: ?\\(\\d+\\))?(?:\\.zip$|/)`);
const chats = /^(?:conversations|users)(?:-\d+)?\.(?:json|zip)$/;
const unpacked = new RegExp(
  `^(?:(?:${category}|artifacts|reflections)/|(?:projects|login_history|[^/]*manifest[^/]*)\\.json$|(?!memories)\\w+-\\d{3}(?:\\.zip$|/))`,
);

export function isProjectFile(name: string): boolean {
  return /(?:^|\/)(?:projects(?:\/[^/]+)?\.json|projects-\d{3}[^/]*\.zip)$/.test(name);
}

export function isOtherPart(name: string): boolean {
  return otherPart.test(name);
}

export function isManifest(text: string): boolean {
  return text.length < 100_000 && /^\s*\{/.test(text) && /"data_files"\s*:\s*\[/.test(text);
}

/** Gives, for a file that stands in an export beside the memories, the part that it belongs to. */
export function claudeExtras(names: string[]): (name: string) => string | undefined {
  const exports = new Set<string>();
  const withChats = new Set<string>();
  const all = new Set(names);
  for (const name of names) {
    for (const [folder, rest] of splits(name)) {
      if (memories.test(rest) || otherPart.test(rest)) exports.add(folder);
      if (chats.test(rest)) withChats.add(folder);
      if (chats.test(rest) && all.has(`${folder}memories.json`)) exports.add(folder);
    }
  }
  return (name) => {
    for (const [folder, rest] of exports.size + withChats.size ? splits(name) : []) {
      const isProjects = withChats.has(folder) && /^projects(\/[^/]+)?\.json$/.test(rest);
      const [part] =
        otherPart.exec(rest) ??
        chats.exec(rest) ??
        (exports.has(folder) || isProjects ? unpacked.exec(rest) : null) ??
        [];
      if (part) return folder + part;
    }
    return undefined;
  };
}

/** `a/b/c` as `['', 'a/b/c']`, `['a/', 'b/c']` and `['a/b/', 'c']`. */
function* splits(name: string): Iterable<[folder: string, rest: string]> {
  let at = 0;
  do yield [name.slice(0, at), name.slice(at)];
  while ((at = name.indexOf('/', at) + 1));
}

function childrenOf(folder: string): string[] {
  try {
    return readdirSync(folder)
      .sort()
      .map((name) => join(folder, name));
  } catch {
    return [];
  }
}

/** The zips with memories that lie beside a manifest. */
export function memoriesBeside(path: string): string[] {
  return childrenOf(dirname(path)).filter((other) => memories.test(basename(other)));
}

/** The files that name the projects of a `memories.json` or `memories-000.zip` chosen by itself. */
export function projectFilesBeside(path: string): string[] {
  let top = path;
  while (/^memories(-\d{3}.*)?$/.test(basename(dirname(top)))) top = dirname(top);
  if (!/^memories(-\d{3}.*|\.json)?$/.test(basename(top))) return [];
  const beside = childrenOf(dirname(top)).filter((other) =>
    /^projects(-\d{3}.*|\.json)?$/.test(basename(other)),
  );
  return beside
    .flatMap((other) => [other, ...childrenOf(other), ...childrenOf(join(other, 'projects'))])
    .filter((other) => /\.(json|zip)$/.test(other) && existsSync(other));
}
