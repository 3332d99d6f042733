import { byProject, indented, isoDate, type Exporter } from './exporter.ts';

/** This form has no labels, and an assistant must not take a former fact for a current one. */
export const formerMark = ' (no longer true)';

/** The form in which Claude's own memory takes in what other assistants know. */
export const exportText: Exporter = (snapshot, count) =>
  byProject(snapshot, ({ content, changedAt, replacedBy }) => {
    count();
    return `[${isoDate(changedAt)}] - ${indented(content)}${replacedBy ? formerMark : ''}\n`;
  });
