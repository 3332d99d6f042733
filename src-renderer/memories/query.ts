import { kinds, type ListFilter, type Sort } from '../../src-main/api/memories.ts';

export interface Query {
  text: string;
  filter: ListFilter;
  /** The order while there is no text. */
  sort?: Sort;
}

const operator = /(?<=^|\s)(tag|project|kind|is):(?:"([^"]+)"|([^\s"]+))/gi;

/** Moves `tag:x`, `project:"x y"`, `kind:event` and `is:pinned` out of the typed text and into the filter. */
export function parseQuery(typed: string, chosen: ListFilter): Query {
  const filter = { ...chosen };
  const text = typed.replace(operator, (whole, name: string, quoted?: string, bare = '') => {
    const value = quoted ?? bare;
    const term = `${name}:${value}`.toLowerCase();
    const kind = kinds.find((one) => term === `kind:${one}`);
    if (name.toLowerCase() === 'tag') filter.tags = [...(filter.tags ?? []), value];
    else if (name.toLowerCase() === 'project') filter.project = value;
    else if (kind) filter.kind = kind;
    else if (term === 'is:pinned') filter.pinned = true;
    else if (term === 'is:former' || term === 'is:current') filter.former = term === 'is:former';
    else return whole;
    return '';
  });
  return { text: text.trim(), filter };
}

export const isFiltered = (filter: ListFilter): boolean =>
  Object.values(filter).some((value) => value !== undefined);
