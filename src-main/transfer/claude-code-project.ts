import { readdirSync } from 'node:fs';
import { join } from 'node:path';

function dashed(name: string): string {
  return name.replace(/[^a-zA-Z0-9]/g, '-');
}

/** Follows `rest` down from `folder`, and returns the name of the folder where it ends. */
function follow(folder: string, rest: string): string | undefined {
  let names: string[];
  try {
    names = readdirSync(folder);
  } catch {
    return undefined;
  }
  for (const name of names) {
    if (rest === dashed(name)) return name;
    if (!rest.startsWith(`${dashed(name)}-`)) continue;
    const found = follow(join(folder, name), rest.slice(name.length + 1));
    if (found) return found;
  }
  return undefined;
}

/**
 * The project of a path in `projects/NAME/memory`. Claude Code makes NAME from the project's path
 * by turning all but letters and digits into dashes, so only the disk can tell `my-app` from `my/app`.
 */
export function claudeCodeProject(path: string): string | null {
  const name = /(?:^|[\\/])projects[\\/]([^\\/]+)[\\/]memory(?:[\\/]|$)/.exec(path)?.[1];
  if (!name) return null;
  const [, drive, rest] = /^(?:([A-Za-z])-)?-(.+)$/.exec(name) ?? [];
  if (!rest) return name;
  return (
    follow(drive ? `${drive}:\\` : '/', rest) ??
    rest.replace(/^(home|Users)-[^-]+-((code|src|dev|repos|projects|work|documents)-)*/i, '')
  );
}
