import { splitFrontMatter } from './front-matter.ts';
import { isObject, type Found, type Item, type RecordImporter } from './importer.ts';
import { recordsOfDocument } from './json-records.ts';
import { readMarkdown } from './markdown.ts';

function* memoriesOf(text: unknown, fields: Partial<Found> = {}): Iterable<Item> {
  if (typeof text !== 'string') return;
  for (const { content } of readMarkdown(splitFrontMatter(text.replace(/\r\n?/g, '\n')).body)) {
    yield { ...fields, content };
  }
}

export const claudeExport: RecordImporter = {
  name: "Claude's data export",
  recognises: (record) =>
    ['conversations_memory', 'project_memories', 'memory_files'].some((key) => key in record),
  *read(record, { claudeProjects }) {
    yield* memoriesOf(record.conversations_memory);
    const projects = isObject(record.project_memories) ? record.project_memories : {};
    for (const [id, text] of Object.entries(projects)) {
      yield* memoriesOf(text, { project: claudeProjects.get(id) ?? id });
    }
    for (const file of [record.memory_files].flat().filter(isObject)) {
      // A file such as /people/ana.md often names its subject nowhere else.
      const label = typeof file.path === 'string' ? /([^/\\]{1,100})\.\w+$/.exec(file.path) : null;
      yield* memoriesOf(file.content, { created: file.updated_at, tags: label?.slice(1) });
    }
  },
};

/** The names in the export's `projects.json`, by id. */
export function projectNames(text: string): Map<string, string> {
  const names = new Map<string, string>();
  for (const { value } of recordsOfDocument(text)) {
    if (isObject(value) && typeof value.name === 'string' && value.name.trim()) {
      names.set(String(value.uuid), value.name);
    }
  }
  return names;
}
