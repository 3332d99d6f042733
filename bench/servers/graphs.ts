// The reference server and mcp-memory-libsql have the same tools, over a graph of entities.
import { execSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stopwords } from '@orama/stopwords/english';
import { log, type Run } from '../run.ts';
import { connect, type Connection, type Server } from './server.ts';

/** Gives the server's program. */
function installFromNpm(run: Run, name: string, version: string): string {
  const folder = join(run.work, 'peers', `${name.split('/').at(-1)}-${version}`);
  if (!existsSync(join(folder, 'node_modules', '.package-lock.json'))) {
    log(`Installing ${name} ${version} in ${folder}`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'package.json'), '{}');
    execSync(`npm install --prefix . ${name}@${version}`, { cwd: folder, stdio: ['ignore', 2, 2] });
  }
  return join(folder, 'node_modules', name, 'dist', 'index.js');
}

/** A search returns whole entities, so each memory is one. Its name holds no word to match. */
const nameOf = (text: string): string => hash('sha1', text).slice(0, 12);
const entity = (text: string): object => ({
  name: nameOf(text),
  entityType: '-',
  observations: [text],
});

interface Graph extends Pick<Server, 'id' | 'name' | 'largest'> {
  start(folder: string): Promise<Connection>;
  /** The arguments that ask for so many results. */
  limit(count: number): object;
}

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });

/** Searches for each word, and ranks what came back by how many of the searches found it. */
async function wordByWord(
  question: string,
  find: (word: string) => Promise<string[]>,
): Promise<string[]> {
  const words = [...segmenter.segment(question.toLowerCase())]
    .filter(({ segment, isWordLike }) => isWordLike && !stopwords.includes(segment))
    .map(({ segment }) => segment);
  const counts = new Map<string, number>();
  for (const word of new Set(words)) {
    for (const name of await find(word)) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1]).map(([name]) => name);
}

/** Both match a query as one piece of text. `byWords` asks as a patient assistant would. */
function graphServer({ start, limit, ...graph }: Graph, byWords: boolean): Omit<Server, 'fill'> {
  return {
    ...graph,
    ...(byWords && { id: `${graph.id}+words`, name: `${graph.name}, word by word`, largest: 0 }),

    async open(folder) {
      const { pid, call, close } = await start(folder);
      const find = async (query: string, count: number): Promise<string[]> => {
        const { entities } = JSON.parse(await call('search_nodes', { query, ...limit(count) }));
        return (entities as { name: string }[]).map(({ name }) => name);
      };
      return {
        pid,
        close,
        async save(text) {
          await call('create_entities', { entities: [entity(text)] });
          return nameOf(text);
        },
        async search(question) {
          const names = await (byWords
            ? wordByWord(question, (word) => find(word, 50))
            : find(question, 10));
          return { keys: names.slice(0, 5), more: async () => names.slice(5, 10) };
        },
      };
    },
  };
}

export function reference(run: Run, byWords: boolean): Server {
  const program = installFromNpm(run, '@modelcontextprotocol/server-memory', '2026.8.31');
  const fileIn = (folder: string): string => join(folder, 'memory.jsonl');
  const graph: Graph = {
    id: 'reference',
    name: 'Reference server',
    largest: 100_000,
    start: (folder) => connect(process.execPath, [program], { MEMORY_FILE_PATH: fileIn(folder) }),
    limit: () => ({}),
  };
  return {
    ...graphServer(graph, byWords),
    // Its tool compares each new entity with every stored one, so the file is written directly.
    async fill(folder, texts) {
      const lines = texts.map((text) => JSON.stringify({ type: 'entity', ...entity(text) }));
      writeFileSync(fileIn(folder), lines.join('\n'));
    },
  };
}

export function libsql(run: Run, byWords: boolean): Server {
  const program = installFromNpm(run, 'mcp-memory-libsql', '0.0.17');
  const graph: Graph = {
    id: 'libsql',
    name: 'mcp-memory-libsql',
    largest: 10_000,
    start: (folder) =>
      connect(process.execPath, [program], { LIBSQL_URL: `file:${join(folder, 'memory.db')}` }),
    limit: (limit) => ({ limit }),
  };
  const mostAtOnce = 50;
  return {
    ...graphServer(graph, byWords),
    async fill(folder, texts) {
      const { call, close } = await graph.start(folder);
      try {
        for (let from = 0; from < texts.length; from += mostAtOnce) {
          const entities = texts.slice(from, from + mostAtOnce).map(entity);
          await call('create_entities', { entities });
        }
      } finally {
        await close();
      }
    },
  };
}
