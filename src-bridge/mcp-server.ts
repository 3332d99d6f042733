import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import * as mcp from '@modelcontextprotocol/sdk/types.js';
import { messageOf } from '../src-main/api/errors.ts';
import { splitLines } from '../src-main/host/lines.ts';
import { version } from '../src-main/host/program.ts';
import { refusalOf } from './oversized.ts';
import { instructions, prompt, promptText, tools } from './tool-list.ts';

export type CallTool = (name: 'read' | 'write', args: Record<string, unknown>) => Promise<string>;

/** The SDK's own stdio transport has no way to refuse one message and go on. */
function stdioTransport(): Transport {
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
    const { data } = mcp.JSONRPCMessageSchema.safeParse(json);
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
export function serveMcp(callTool: CallTool): () => string | undefined {
  const server = new Server(
    { name: 'inked', title: 'Inked', version },
    { capabilities: { tools: {}, prompts: {} }, instructions },
  );

  server.setRequestHandler(mcp.ListToolsRequestSchema, () => ({ tools }));
  server.setRequestHandler(mcp.CallToolRequestSchema, async ({ params }) => {
    if (params.name !== 'read' && params.name !== 'write') {
      throw new mcp.McpError(mcp.ErrorCode.InvalidParams, 'Unknown tool; call "read" or "write".');
    }
    try {
      return {
        content: [{ type: 'text', text: await callTool(params.name, params.arguments ?? {}) }],
      };
    } catch (error) {
      return { content: [{ type: 'text', text: messageOf(error) }], isError: true };
    }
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

  void server.connect(stdioTransport());
  return () => server.getClientVersion()?.name;
}
