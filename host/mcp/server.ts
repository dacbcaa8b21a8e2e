import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import {
  CallToolRequestSchema,
  type CallToolResult,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
  type Tool as ListedTool,
} from '@modelcontextprotocol/sdk/types.js';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv';
import manifest from '../../package.json' with { type: 'json' };
import { TabhandError } from '../../shared/errors.ts';
import type { BrowserSession } from '../browser/session.ts';
import { callTool } from '../tools/call-tool.ts';
import { inputSchemaOf } from '../tools/input.ts';
import type { Settings } from '../tools/settings.ts';
import type { Tool, ToolResult } from '../tools/tool.ts';
import { toolsFor } from '../tools/toolset.ts';
import { questionsFor } from './questions.ts';
import { watchWorkplace, type Workplace } from './workplace.ts';

/** Clients give up on a call after a minute, and its result is then lost. */
const ANSWER_WITHIN_S = 50;

/** `sessionFor` is given the client's name and the working folder, which are known only once it has connected. */
export function createServer(
  given: Settings,
  sessionFor: (client: string, place: Workplace) => BrowserSession,
): Server {
  const settings = { ...given, answerWithin: given.answerWithin ?? ANSWER_WITHIN_S };
  const tools = toolsFor(settings);
  const server = new Server(
    { name: 'tabhand', version: manifest.version },
    {
      capabilities: { tools: {} },
      // Only a question to the user needs one, so it is not made at the start.
      jsonSchemaValidator: { getValidator: (schema) => new AjvJsonSchemaValidator().getValidator(schema) },
    },
  );
  const workplace = watchWorkplace(server);

  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: tools.map(listed) }));

  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal, requestId, sendNotification }) => {
    const tool = tools.find(({ name }) => name === params.name);
    if (!tool) {
      const names = tools.map(({ name }) => name).join(', ');
      throw new McpError(ErrorCode.InvalidParams, `There is no tool ${params.name}. The tools are ${names}.`);
    }
    const progressToken = params._meta?.progressToken;
    let progress = 0;
    const onProgress = (message: string): void => {
      if (progressToken === undefined) return;
      const notice = { progressToken, progress: ++progress, message };
      // A client that has gone must not fail the step.
      sendNotification({ method: 'notifications/progress', params: notice }).catch(() => {});
    };

    const place = await workplace();
    try {
      const result = await callTool(tool, params.arguments, {
        session: sessionFor(server.getClientVersion()?.name ?? 'MCP', place),
        settings,
        ...place,
        signal,
        onProgress,
        ...questionsFor(server, requestId),
      });
      return toContent(result);
    } catch (error) {
      if (!(error instanceof TabhandError)) throw error;
      return { isError: true, content: [{ type: 'text', text: error.message }] };
    }
  });
  return server;
}

function listed(tool: Tool): ListedTool {
  const { name, description, readOnly, writesFile } = tool;
  return {
    name,
    description,
    inputSchema: inputSchemaOf(tool),
    // Clients run a tool with this hint without asking.
    ...(readOnly && !writesFile && { annotations: { readOnlyHint: true } }),
  };
}

function toContent({ text, image }: ToolResult): CallToolResult {
  const content: CallToolResult['content'] = [{ type: 'text', text }];
  if (image) content.push({ type: 'image', data: image.base64, mimeType: image.mediaType });
  return { content };
}
