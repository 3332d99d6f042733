import { readdirSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';

const readable =
  /\.(md|markdown|mdx|mdc|txt|text|csv|tsv|json|jsonl|ndjson|zip|gz)$|^memories\.db$/i;
const clutter = /^(\.(?!claude$|\.?$)|node_modules$|__MACOSX$)/;
/** Only in Claude's data export do these stand together, and there they hold no memories. */
const claudeData = /^(conversations|users|projects)(-\d+)?(\.json|\.zip|\/)/;

/** The files below a folder, with `/` between the parts of their names. Follows no link to a folder. */
export function listFolder(folder: string, prefix = ''): string[] {
  return readdirSync(join(folder, prefix), { withFileTypes: true })
    .filter(({ name }) => !clutter.test(name))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const name = prefix + entry.name;
      if (entry.isDirectory()) return listFolder(folder, `${name}/`);
      return statSync(join(folder, name), { throwIfNoEntry: false })?.isFile() ? [name] : [];
    });
}

export function isReadable(name: string): boolean {
  return readable.test(posix.basename(name));
}

/** Leaves out hidden files, and what other products put in an export beside the memories. */
export function withoutClutter(names: string[]): string[] {
  const all = new Set(names);
  const exportFolders = names
    .filter((name) => /(^|\/)(conversations|users)(-\d+)?\.(json|zip)$/.test(name))
    .map((name) => name.slice(0, name.lastIndexOf('/') + 1));
  return names.filter(
    (name) =>
      !name.endsWith('/') &&
      !name.split('/').some((part) => clutter.test(part)) &&
      !exportFolders.some((at) => name.startsWith(at) && claudeData.test(name.slice(at.length))) &&
      // OpenMemory writes each memory twice.
      !(name.endsWith('memories.json') && all.has(`${name}l.gz`)),
  );
}
