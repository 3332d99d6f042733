// A misspelt project would quietly hide or scatter memories, so a reply names the near ones.
import { countInProject, projectNamed, projectNames } from '../db/projects.ts';
import { nearNames } from '../language/near-names.ts';
import { shownName } from './names.ts';
import { maySee, type View } from './scope.ts';

const listed = (names: string[]): string => names.slice(0, 8).map(shownName).join(', ');

const visibleProjects = ({ db, scope }: View): string[] =>
  projectNames(db).filter((name) => maySee(scope, name));

/** A hidden project gets the same line as one that does not exist. */
export function unknownProjectNote(view: View, name: string | undefined): string | null {
  if (!name || (maySee(view.scope, name) && projectNamed(view.db, name))) return null;
  const all = visibleProjects(view);
  const near = nearNames(name, all);
  const help = near.length ? ` Near it: ${listed(near)}.` : ` Projects: ${listed(all)}.`;
  return `No memories are in a project called ${shownName(name)}.${all.length ? help : ''}`;
}

/** For a write that has just put `count` memories in a project. */
export function newProjectNote(
  view: View,
  name: string | null | undefined,
  count: number,
): string | null {
  if (!name || countInProject(view.db, name, count + 1) > count) return null;
  const own = projectNamed(view.db, name);
  const near = nearNames(
    name,
    visibleProjects(view).filter((other) => other !== own),
  );
  return near.length
    ? `The project ${shownName(name)} is new. If you meant one of these, UPDATE the memory's "project": ${listed(near)}.`
    : null;
}
