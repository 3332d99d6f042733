import type { ListFilter } from '../../src-main/api/memories.ts';

export interface Query {
  text: string;
  filter: ListFilter;
}

const operator = /(?<=^|\s)(tag|project|is):(?:"([^"]+)"|([^\s"]+))/gi;

/** Moves `tag:x`, `project:"x y"` and `is:pinned` out of the typed text and into the filter. */
export function parseQuery(typed: string, chosen: ListFilter): Query {
  const filter = { ...chosen };
  const text = typed.replace(operator, (whole, name: string, quoted?: string, bare = '') => {
    const value = quoted ?? bare;
    if (name.toLowerCase() === 'tag') filter.tags = [...(filter.tags ?? []), value];
    else if (name.toLowerCase() === 'project') filter.project = value;
    else if (value.toLowerCase() === 'pinned') filter.pinned = true;
    else return whole;
    return '';
  });
  return { text: text.trim(), filter };
}

export const isFiltered = (filter: ListFilter): boolean =>
  Object.values(filter).some((value) => value !== undefined);
