import { copyFileSync, readFileSync } from 'node:fs';
import * as v from 'valibot';
import { codeOf } from '../api/errors.ts';
import { writeAtomically } from './files.ts';

export interface JsonFile<T> {
  get(): T;
  set(value: T): void;
  /** True if the file did not parse, so that `get` gives defaults until the next `set`. */
  unreadable(): boolean;
}

/**
 * Small state that must outlive a damaged or restored store. The schema must give defaults for
 * `{}`. A file that does not parse is kept beside the one that replaces it, and the keys of
 * another program or a later version stay in it.
 */
export function jsonFile<T>(path: string, schema: v.GenericSchema<unknown, T>): JsonFile<T> {
  let value: T;
  let unreadable = false;
  let foreign: object = {};
  try {
    const stored = JSON.parse(readFileSync(path, 'utf8').replace(/^\uFEFF/, '')) as object;
    const known = (value = v.parse(schema, stored)) as object;
    foreign = Object.fromEntries(
      Object.entries(stored).filter(([key]) => !Object.hasOwn(known, key)),
    );
  } catch (error) {
    unreadable = codeOf(error) !== 'ENOENT';
    value = v.parse(schema, {});
  }
  return {
    get: () => value,
    set(next) {
      if (unreadable) copyFileSync(path, `${path}.unreadable`);
      writeAtomically(path, `${JSON.stringify({ ...foreign, ...next }, null, 2)}\n`);
      value = next;
      unreadable = false;
    },
    unreadable: () => unreadable,
  };
}
