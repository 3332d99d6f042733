import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';

export interface Page {
  /** The first five memories, by the keys that `save` gave. */
  keys: string[];
  /** The reply says that the search was not whole, as when a deadline cuts the reranking. */
  partial?: boolean;
  /** The memories in places six to ten. */
  more(): Promise<string[]>;
}

export interface Session {
  /** The process at the other end of stdio. */
  pid: number;
  /** Gives the key by which searches name this memory. */
  save(text: string): Promise<string>;
  search(question: string): Promise<Page>;
  /** Waits until all that was saved can be found. */
  settle?(): Promise<void>;
  /** Also stops whatever the server started. */
  close(): Promise<void>;
}

export interface Server {
  id: string;
  name: string;
  /** The largest store that it is timed on, where a larger one takes too long to fill or ask. */
  largest: number;
  /** Makes a folder ready to keep a store in. */
  setUp?(folder: string): Promise<void>;
  /** Resolves when the handshake is done. */
  open(folder: string): Promise<Session>;
  /** Fills an empty store by the quickest way that the server has. */
  fill(folder: string, texts: string[]): Promise<void>;
}

export interface Connection {
  pid: number;
  /** The reply's text. A tool's error is thrown, so that it never counts as a quick answer. */
  call(tool: string, input: Record<string, unknown>): Promise<string>;
  close(): Promise<void>;
}

const timeout = 600_000;

/** What a download needs. A server gets no more of the user's environment than a client gives it. */
const networkEnv = Object.fromEntries(
  Object.entries(process.env as Record<string, string>).filter(([name]) =>
    /^(HF_(ENDPOINT|HUB_\w+)|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|REQUESTS_CA_BUNDLE|(HTTPS?|NO)_PROXY)$/i.test(
      name,
    ),
  ),
);

export async function connect(
  command: string,
  args: string[],
  env: Record<string, string>,
  cwd?: string,
): Promise<Connection> {
  const transport = new StdioClientTransport({
    command,
    args,
    env: { ...networkEnv, ...env },
    cwd,
    stderr: 'ignore',
  });
  const client = new Client({ name: 'benchmark', version: '1.0.0' });
  await client.connect(transport, { timeout });
  return {
    pid: transport.pid ?? NaN,
    async call(name, input) {
      const reply = await client.callTool({ name, arguments: input }, undefined, { timeout });
      const text = (reply.content as { text?: string }[]).map((part) => part.text).join('\n');
      if (reply.isError) throw new Error(`${name} failed: ${text}`);
      return text;
    },
    close: () => client.close(),
  };
}

export async function withSession<T>(
  server: Server,
  folder: string,
  work: (session: Session) => Promise<T>,
): Promise<T> {
  const session = await server.open(folder);
  try {
    return await work(session);
  } finally {
    await session.close();
  }
}
