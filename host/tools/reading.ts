// The tools that get data out, as a flow or a decider runs them.
import type { Call, Result } from '../../shared/methods.ts';
import { type ExpectedTable, tableFault } from '../decide/flows/expected-table.ts';
import type { Reading } from '../decide/flows/flow.ts';
import type { ReadOut } from '../decide/reading.ts';
import type { TimeLimit } from '../decide/time-limit.ts';
import { afterTool, recorderOf } from './deciding.ts';
import { download } from './indexed/download.ts';
import { read } from './indexed/read.ts';
import { parseInput } from './input.ts';
import type { Tool, ToolContext } from './tool.ts';

export const READING_TOOLS: Record<Reading, Tool> = { READ: read, DOWNLOAD: download };

class OtherTable extends Error {}

/** The same requests, cut short before another table than the expected one is printed or saved. */
function expecting(expected: ExpectedTable, call: Call): Call {
  return async (method, params) => {
    const result = await call(method, params);
    const part = method === 'read' ? (result as Result<'read'>) : undefined;
    const fault = part?.kind === 'part' && tableFault(expected, part);
    if (fault) throw new OtherTable(fault);
    return result;
  };
}

export function readOutFor(context: ToolContext, limit: TimeLimit): ReadOut {
  return async (operation, given, expected = {}) => {
    const tool = READING_TOOLS[operation];
    const input = parseInput(tool, given);
    // A long table has only the time that the run has left.
    const settings = { ...context.settings, answerWithin: (limit.workMs + 1) / 1000 };
    const result = await tool
      .run(input, { ...context, settings, call: expecting(expected, context.call) })
      .catch((error: unknown) => {
        if (error instanceof OtherTable) return { ok: false, text: error.message };
        throw error;
      });
    afterTool(tool.name, input, result, context);
    const { lastReading } = recorderOf(context.session);
    return { ok: result.ok && lastReading === 'text', busy: lastReading === 'busy', text: result.text };
  };
}
