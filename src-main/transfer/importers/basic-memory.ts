import { fieldsOf, splitFrontMatter } from './front-matter.ts';
import type { Importer } from './importer.ts';
import { withContext } from './lists.ts';
import { readMarkdown } from './markdown.ts';

/** `[x]` is a checkbox, `[text](…)` a link and `[[note]]` a relation. */
const category = /^\[(?![ xX-]\])([^[\]\n]{1,60})\] +(?=\S)/;
const hashtag = /(?<=\s)#(\p{L}[\p{L}\p{N}_/-]*)/gu;
const trailingTags = /(?: +#\p{L}[\p{L}\p{N}_/-]*){1,30}$/u;
const relation = /^([\w ]{1,60}) \[\[([^\]]+)\]\]/;

export const basicMemory: Importer = {
  name: 'basic-memory',
  recognises({ text }) {
    const { matter } = splitFrontMatter(text);
    return (
      'title' in matter && ('permalink' in matter || /^\s?[-*] \[[^\]\n]{2,60}\] /m.test(text))
    );
  },
  *read({ text }) {
    const { matter, body } = splitFrontMatter(text);
    const fields = fieldsOf(matter);
    const title = typeof matter.title === 'string' ? matter.title : '';
    for (const block of readMarkdown(body, title)) {
      const fact = block.isBullet ? category.exec(block.text) : null;
      const link = block.isBullet ? relation.exec(block.text) : null;
      const tags = [...(fields.tags ?? [])];
      let { content } = block;
      if (fact) {
        tags.push(fact[1] ?? '', ...(block.text.match(hashtag) ?? []));
        const words = block.text.slice(fact[0].length).replace(trailingTags, '');
        content = withContext(block.headings, words);
      } else if (link) {
        const verb = link[1]?.replaceAll('_', ' ');
        content = `${title} ${verb} ${link[2]}${block.text.slice(link[0].length)}`;
      }
      yield { ...fields, tags, content, line: block.line };
    }
  },
};
