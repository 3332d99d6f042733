import { byProject, indented, isoDate, type Exporter } from './exporter.ts';

export const markdownTitle = '# Memories from Inked';
export const detailSeparator = ' · ';

export const exportMarkdown: Exporter = function* (snapshot, count) {
  yield `${markdownTitle}\n\n`;
  yield* byProject(snapshot, ({ content, changedAt, pinned, tags }) => {
    const details = [
      isoDate(changedAt),
      ...(pinned ? ['pinned'] : []),
      ...tags.map((tag) => `#${tag}`),
    ];
    count();
    return `- ${indented(content)}\n  _(${details.join(detailSeparator)})_\n`;
  });
};
