// The tools that get data out, as a flow or a decider runs them.
import type { Reading } from '../decide/flows/flow.ts';
import type { ReadOut } from '../decide/reading.ts';
import type { TimeLimit } from '../decide/time-limit.ts';
import { afterTool, recorderOf } from './deciding.ts';
import { download } from './indexed/download.ts';
import { read } from './indexed/read.ts';
import { parseInput } from './input.ts';
import type { Tool, ToolContext } from './tool.ts';

export const READING_TOOLS: Record<Reading, Tool> = { READ: read, DOWNLOAD: download };

export function readOutFor(context: ToolContext, limit: TimeLimit): ReadOut {
  return async (operation, given) => {
    const tool = READING_TOOLS[operation];
    const input = parseInput(tool, given);
    // A long table has only the time that the run has left.
    const settings = { ...context.settings, answerWithin: (limit.workMs + 1) / 1000 };
    const result = await tool.run(input, { ...context, settings });
    afterTool(tool.name, input, result, context);
    const { lastReading } = recorderOf(context.session);
    return { ok: result.ok && lastReading === 'text', busy: lastReading === 'busy', text: result.text };
  };
}
