import { byProject, indented, isoDate, type Exporter } from './exporter.ts';

/** The form in which Claude's own memory takes in what other assistants know. */
export const exportText: Exporter = (snapshot, count) =>
  byProject(snapshot, ({ content, changedAt }) => {
    count();
    return `[${isoDate(changedAt)}] - ${indented(content)}\n`;
  });
