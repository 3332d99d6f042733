import { detailSeparator, markdownTitle } from '../exporters/markdown.ts';
import { lineCounter } from '../lines.ts';
import type { Importer } from './importer.ts';
import { listMarker } from './lists.ts';

const details = /\n_\((\d{4}-\d\d-\d\d)(.*)\)_$/;

export const inkedMarkdown: Importer = {
  name: "Inked's Markdown export",
  recognises: ({ text }) => text.trimStart().startsWith(`${markdownTitle}\n`),
  *read({ text }) {
    const lineAt = lineCounter(text);
    let project: string | null = null;
    let offset = 0;
    // Every line of a memory but the first is indented.
    for (const part of text.split(/\n(?=[^ \n])/)) {
      const line = lineAt(offset);
      offset += part.length + 1;
      if (part.startsWith('#')) project = /^## Project: (.+)/.exec(part)?.[1] ?? null;
      if (part.startsWith('#') || !part.trim()) continue;
      const entry = part.replace(listMarker, '').replaceAll('\n  ', '\n').trimEnd();
      const [whole = '', created, more = ''] = details.exec(entry) ?? [];
      const [flags, ...tags] = more.split(`${detailSeparator}#`);
      const content = entry.slice(0, entry.length - whole.length);
      yield { line, content, project, tags, pinned: !!flags, created };
    }
  },
};
