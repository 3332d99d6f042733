import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { log, type Run } from '../run.ts';
import { connect, withSession, type Server } from './server.ts';

const version = '12.4.0';
const windows = process.platform === 'win32';

const download = `
import sys
from huggingface_hub import hf_hub_download
for name in ['onnx/model.onnx', 'tokenizer.json']:
    hf_hub_download('Xenova/all-MiniLM-L6-v2', name, local_dir=sys.argv[1])`;

function execute(program: string, ...args: string[]): void {
  execFileSync(program, args, { stdio: ['ignore', 2, 2] });
}

/** Many builds of Python cannot load an SQLite extension, which the server needs. */
function suitablePython(): string {
  const check = 'import ensurepip, sqlite3; sqlite3.Connection.enable_load_extension';
  const python = (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, windows ? 'python' : 'python3'))
    .find((path) => spawnSync(path, ['-c', check]).status === 0);
  if (python) return python;
  throw new Error(
    'mcp-memory-service needs a Python with venv whose SQLite loads extensions; put one on PATH, or leave that server out with --servers.',
  );
}

/** Gives its Python. `home` serves as its home folder, where it looks for its model. */
function install(home: string): string {
  const python = join(home, 'venv', windows ? 'Scripts' : 'bin', 'python');
  const model = join(home, '.cache', 'mcp_memory', 'onnx_models', 'all-MiniLM-L6-v2', 'onnx');
  if (existsSync(join(model, 'tokenizer.json'))) return python;

  log(`Installing mcp-memory-service ${version} in ${home}`);
  execute(suitablePython(), '-m', 'venv', join(home, 'venv'));
  // It calls a function that tokenizers 1.0 no longer has.
  const packages = [`mcp-memory-service[sqlite]==${version}`, 'tokenizers<1'];
  execute(python, '-m', 'pip', 'install', '--quiet', ...packages);
  // Its default model at full precision, from the hub that Inked uses and not from a second host.
  const files = join(home, 'download');
  execute(python, '-c', download, files);
  cpSync(join(files, 'onnx', 'model.onnx'), join(model, 'model.onnx'));
  // Padding each text to a fixed length would only slow it.
  const tokenizer = JSON.parse(readFileSync(join(files, 'tokenizer.json'), 'utf8'));
  writeFileSync(join(model, 'tokenizer.json'), JSON.stringify({ ...tokenizer, padding: null }));
  return python;
}

export function memoryService(run: Run): Server {
  const home = join(run.work, 'peers', `mcp-memory-service-${version}`);
  const python = install(home);

  const server: Server = {
    id: 'memory-service',
    name: 'mcp-memory-service, MiniLM',
    largest: 1000,

    async open(folder) {
      const { pid, call, close } = await connect(
        python,
        ['-c', 'from mcp_memory_service.cli.main import main; main()', 'server'],
        {
          HOME: home,
          USERPROFILE: home,
          MCP_MEMORY_BASE_DIR: folder,
          // It must fail, and not fall back on vectors that mean nothing.
          MCP_MEMORY_ALLOW_HASH_EMBEDDINGS: '0',
          MCP_MEMORY_ONNX_ALLOW_DOWNLOAD: '0',
          HF_HUB_OFFLINE: '1',
        },
      );
      const find = async (query: string, limit: number): Promise<string[]> => {
        const reply = await call('memory_search', { query, limit });
        // It reports a failure as an ordinary reply.
        if (reply.startsWith('Error')) throw new Error(reply);
        return reply.match(/(?<=Hash: )\w{64}/g) ?? [];
      };
      return {
        pid,
        close,
        async save(content) {
          // Without a conversation's id it refuses a memory that is much like a recent one.
          const reply = await call('memory_store', { content, conversation_id: 'benchmark' });
          const key = /hash: (\w{64})/.exec(reply)?.[1];
          if (!key) throw new Error(reply);
          return key;
        },
        search: async (question) => ({
          keys: await find(question, 5),
          more: async () => (await find(question, 10)).slice(5),
        }),
      };
    },

    fill: (folder, texts) =>
      withSession(server, folder, async (session) => {
        for (const text of texts) await session.save(text);
      }),
  };
  return server;
}
