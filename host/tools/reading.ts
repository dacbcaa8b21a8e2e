// The tools that get data out, as a flow or a decider runs them.
import type { Call } from '../../shared/methods.ts';
import type { Reading } from '../decide/flows/flow.ts';
import type { ReadOut } from '../decide/reading.ts';
import { afterTool } from './deciding.ts';
import { download } from './indexed/download.ts';
import { read } from './indexed/read.ts';
import { parseInput } from './input.ts';
import type { Tool, ToolContext } from './tool.ts';

export const READING_TOOLS: Record<Reading, Tool> = { READ: read, DOWNLOAD: download };

export function readOutFor(context: ToolContext): ReadOut {
  return async (operation, given) => {
    let matched = true;
    const call: Call = async (method, params) => {
      const result = await context.call(method, params);
      if ('matches' in result && result.matches === 0) matched = false;
      return result;
    };
    const tool = READING_TOOLS[operation];
    const input = parseInput(tool, given);
    const result = await tool.run(input, { ...context, call });
    afterTool(tool.name, input, result, context);
    return { ok: result.ok && matched, text: result.text };
  };
}
