// What a store should hold, told from the decisions that it knows of. It shares no code with merging.

export const tags = ['a', 'b', 'c'];

/** A memory as cells, each of which is decided on its own. */
export function cellsOf({ content, project, pinned, kind, about, trashedAt, tags: has }) {
  const tagged = Object.fromEntries(tags.map((tag) => [`#${tag}`, has.includes(tag)]));
  return { content, project, pinned, kind, about, trashed: trashedAt !== null, ...tagged };
}

/** Adds the decisions that lead from one state to the next. Each overrules those known before. */
export function decide(known, before, after) {
  const made = Object.entries(after).flatMap(([uid, cells]) => {
    const changed = Object.keys(cells).filter((cell) => cells[cell] !== before[uid]?.[cell]);
    // Whoever edits a text also wants it where it is.
    if (changed.includes('content') && !changed.includes('trashed')) changed.push('trashed');
    return changed.map((cell) => ({ uid, cell, value: cells[cell], knew: known }));
  });
  return new Set([...known, ...made]);
}

/** The values that a cell may have: more than one if they were decided apart. */
export function allowed(known, uid, cell) {
  const all = [...known].filter((one) => one.uid === uid && one.cell === cell);
  const latest = all.filter((one) => !all.some(({ knew }) => knew.has(one)));
  return [...new Set(latest.map(({ value }) => value))];
}
