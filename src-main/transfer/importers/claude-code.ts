import { claudeCodeProject } from '../claude-code-project.ts';
import { fieldsOf, splitFrontMatter } from './front-matter.ts';
import { isObject, type Importer, type TextFile } from './importer.ts';
import { readMarkdown } from './markdown.ts';

const indexEntry = /^\[[^\]\n]*\]\([^):\n]+\.md\)/;

function isIndex({ name, path }: TextFile): boolean {
  return /(^|[\\/])MEMORY\.md$/.test(path ?? name);
}

export const claudeCode: Importer = {
  name: "Claude Code's memory",
  recognises(file) {
    const { matter } = splitFrontMatter(file.text);
    const isInMemoryFolder = claudeCodeProject(file.path ?? file.name) !== null;
    const hasType = 'type' in matter || isObject(matter.metadata);
    return (
      isIndex(file) || isInMemoryFolder || ('name' in matter && 'description' in matter && hasType)
    );
  },
  *read(file) {
    const { matter, body } = splitFrontMatter(file.text);
    const metadata = isObject(matter.metadata) ? matter.metadata : {};
    const fields = fieldsOf({ ...metadata, ...matter });
    const project = fields.project ?? claudeCodeProject(file.path ?? file.name);
    if (!('name' in matter)) {
      for (const { line, text, content } of readMarkdown(body)) {
        if (isIndex(file) && indexEntry.test(text)) {
          yield { line, skip: 'It only points to another file.' };
        } else yield { ...fields, project, line, content };
      }
      return;
    }
    const type = matter.type ?? metadata.type;
    const tags = [...(fields.tags ?? []), ...(typeof type === 'string' ? [type] : [])];
    const summary = typeof matter.description === 'string' ? matter.description.trim() : '';
    const text = body.trim();
    const content = text.includes(summary) ? text : `${summary}\n\n${text}`.trim();
    yield { ...fields, project, tags, content, line: 1 };
  },
};
