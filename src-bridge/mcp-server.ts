import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import * as mcp from '@modelcontextprotocol/sdk/types.js';
import { messageOf } from '../src-main/api/errors.ts';
import { splitLines } from '../src-main/wire/lines.ts';
import { version } from '../src-main/platform/program.ts';
import { refusalOf } from './oversized.ts';
import { instructions, prompt, promptText, tools } from './tool-list.ts';

export type CallTool = (name: 'read' | 'write', args: Record<string, unknown>) => Promise<string>;

async function answer(
  callTool: CallTool,
  ...call: Parameters<CallTool>
): Promise<mcp.CallToolResult> {
  try {
    return { content: [{ type: 'text', text: await callTool(...call) }] };
  } catch (error) {
    return { content: [{ type: 'text', text: messageOf(error) }], isError: true };
  }
}

const isTool = (name: unknown): name is 'read' | 'write' => name === 'read' || name === 'write';

interface PlainCall {
  jsonrpc: '2.0';
  id: mcp.RequestId;
  method: 'tools/call';
  params: { name: 'read' | 'write'; arguments: Record<string, unknown> };
}

function isPlainCall(json: unknown): json is PlainCall {
  const { jsonrpc, id, method, params } = (json ?? {}) as Partial<PlainCall>;
  return (
    jsonrpc === '2.0' &&
    method === 'tools/call' &&
    (typeof id === 'string' || Number.isInteger(id)) &&
    isTool(params?.name) &&
    Object.prototype.toString.call(params.arguments) === '[object Object]'
  );
}

/**
 * The SDK's own stdio transport has no way to refuse one message and go on. A well-formed tool
 * call is answered here, since the SDK's repeated validation of it costs as much as a search.
 */
function stdioTransport(callTool: CallTool, named: (client: string) => void): Transport {
  const write = (message: object): void =>
    void process.stdout.write(`${JSON.stringify(message)}\n`);
  const reject = (id: unknown, code: number, message: string): void =>
    write({
      jsonrpc: '2.0',
      id: mcp.RequestIdSchema.safeParse(id).data ?? null,
      error: { code, message },
    });

  function receive(line: string): void {
    let json: unknown;
    try {
      json = JSON.parse(line);
    } catch {
      return reject(null, mcp.ErrorCode.ParseError, 'Send one JSON-RPC message a line.');
    }
    if (isPlainCall(json)) {
      const { id, params } = json;
      void answer(callTool, params.name, params.arguments).then((result) =>
        write({ jsonrpc: '2.0', id, result }),
      );
      return;
    }
    const { data } = mcp.JSONRPCMessageSchema.safeParse(json);
    // The SDK handles this only later, when a call from the same chunk has already been sent on.
    if (data && mcp.isInitializeRequest(data)) named(data.params.clientInfo.name);
    if (data) return transport.onmessage?.(data);
    const id = (json as { id?: unknown } | null)?.id;
    reject(id, mcp.ErrorCode.InvalidRequest, 'This is not a JSON-RPC 2.0 message.');
  }

  const transport: Transport = {
    async start() {
      process.stdin.on(
        'data',
        splitLines(receive, (ends) => write(refusalOf(ends))),
      );
    },
    send: async (message) => write(message),
    close: async () => void process.stdin.pause(),
  };
  return transport;
}

/** Answers all of MCP itself, at once, but for tool calls. Returns a way to get the client's name. */
export function serveMcp(callTool: CallTool, onInitialized: () => void): () => string | undefined {
  const server = new Server(
    { name: 'inked', title: 'Inked', version },
    { capabilities: { tools: {}, prompts: {} }, instructions },
  );

  server.setRequestHandler(mcp.ListToolsRequestSchema, () => ({ tools }));
  server.setRequestHandler(mcp.CallToolRequestSchema, ({ params }) => {
    if (!isTool(params.name)) {
      throw new mcp.McpError(mcp.ErrorCode.InvalidParams, 'Unknown tool; call "read" or "write".');
    }
    return answer(callTool, params.name, params.arguments ?? {});
  });

  server.setRequestHandler(mcp.ListPromptsRequestSchema, () => ({ prompts: [prompt] }));
  server.setRequestHandler(mcp.GetPromptRequestSchema, ({ params }) => {
    if (params.name !== prompt.name) {
      throw new mcp.McpError(mcp.ErrorCode.InvalidParams, `Unknown prompt; use "${prompt.name}".`);
    }
    return {
      description: prompt.description,
      messages: [{ role: 'user', content: { type: 'text', text: promptText } }],
    };
  });

  server.oninitialized = onInitialized;
  let client: string | undefined;
  void server.connect(stdioTransport(callTool, (name) => (client = name)));
  return () => client;
}
