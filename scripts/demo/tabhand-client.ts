// The built product, driven as an agent drives it: over MCP, seeing only text.
import { resolve } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { CallToolResultSchema } from '@modelcontextprotocol/sdk/types.js';

export const CLI = resolve(import.meta.dirname, '../../dist/cli.js');

/** A live model may take minutes over a goal. */
const CALL_TIMEOUT_MS = 10 * 60_000;

export interface TabhandClient {
  /** Returns the result's text, and throws if it is an error. */
  call(tool: string, input?: Record<string, unknown>, onProgress?: (line: string) => void): Promise<string>;
  close(): Promise<void>;
}

/** Launches a browser of its own, whatever config.json says of the user's, unless `flags` say otherwise. */
export async function startTabhand(flags: string[], env: Record<string, string> = {}): Promise<TabhandClient> {
  const ownBrowser = ['--mode=launch', '--cdp-endpoint=', '--user-data-dir=', '--jev-enabled', '--allow-eval'];
  const client = new Client({ name: 'Tabhand demo', version: '1' });
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [CLI, 'mcp', ...ownBrowser, ...flags],
      env: { ...(process.env as Record<string, string>), ...env },
    }),
  );
  return {
    async call(name, input = {}, onProgress) {
      const reply = await client.callTool({ name, arguments: input }, undefined, {
        timeout: CALL_TIMEOUT_MS,
        onprogress: ({ message = '' }) => onProgress?.(message),
      });
      const { content, isError } = CallToolResultSchema.parse(reply);
      const text = content.map((part) => (part.type === 'text' ? part.text : '')).join('\n');
      if (isError) throw new Error(text);
      return text;
    },
    close: () => client.close(),
  };
}
