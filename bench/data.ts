import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { messageOf } from '../src-main/api/errors.ts';

const memorySchema = v.object({ id: v.string(), store: v.string(), text: v.string() });
const questionSchema = v.object({
  store: v.string(),
  query: v.string(),
  relevant: v.pipe(v.array(v.string()), v.minLength(1)),
});

export interface DataSet {
  name: string;
  memories: v.InferOutput<typeof memorySchema>[];
  questions: v.InferOutput<typeof questionSchema>[];
}

export function readLines<T>(path: string, parse: (value: unknown) => T): T[] {
  return readFileSync(path, 'utf8')
    .split('\n')
    .flatMap((line, at) => {
      try {
        return line.trim() ? [parse(JSON.parse(line))] : [];
      } catch (error) {
        throw new Error(`${path}, line ${at + 1}: ${messageOf(error)}`, { cause: error });
      }
    });
}

export function readDataSets(folder: string): DataSet[] {
  const names = (existsSync(folder) ? readdirSync(folder) : []).filter((name) =>
    existsSync(join(folder, name, 'memories.jsonl')),
  );
  if (!names.length) {
    throw new Error(`${folder} holds no data set: a folder with memories.jsonl and queries.jsonl.`);
  }
  return names.sort().map((name) => ({
    name,
    memories: readLines(join(folder, name, 'memories.jsonl'), v.parser(memorySchema)),
    questions: readLines(join(folder, name, 'queries.jsonl'), v.parser(questionSchema)),
  }));
}

export const distinctTexts = ({ memories }: DataSet): string[] => [
  ...new Set(memories.map(({ text }) => text.replace(/\s+/g, ' ').trim())),
];

/** Each copy ends in its number, because some servers save the same text only once. */
export function repeatedTo(size: number, texts: string[]): string[] {
  return Array.from(
    { length: size },
    (_, at) => `${texts[at % texts.length]} (${Math.floor(at / texts.length) + 1})`,
  );
}
