// An MCP server over stdio, seen through the official client.
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport, type StdioServerParameters } from '@modelcontextprotocol/sdk/client/stdio.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';

/** A peer's snapshot of the largest page can pass the client's own minute on a busy machine. */
export const CALL_MS = 180_000;

export interface McpServer {
  pid(): number;
  call(tool: string, input?: Record<string, unknown>): Promise<string>;
  ping(): Promise<unknown>;
  schemas(): Promise<string>;
  close(): Promise<void>;
}

export async function startMcpServer(parameters: StdioServerParameters): Promise<McpServer> {
  const client = new Client({ name: 'bench', version: '1' });
  const transport = new StdioClientTransport({ stderr: 'ignore', ...parameters });
  await client.connect(transport);
  return {
    pid: () => transport.pid ?? 0,
    async call(name, input = {}) {
      const reply = await client.callTool({ name, arguments: input }, undefined, { timeout: CALL_MS });
      const { content, isError } = reply as CallToolResult;
      const text = content.map((part) => (part.type === 'text' ? part.text : '')).join('\n');
      if (isError) throw new Error(text);
      return text;
    },
    ping: () => client.ping(),
    async schemas() {
      const { tools } = await client.listTools();
      return JSON.stringify(tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema })));
    },
    close: () => client.close(),
  };
}
