import type * as z from 'zod';
import { inputSchemaOf, parseInput } from '../../host/tools/input.ts';
import type { Agent, ToolDefinition, ToolValue } from '../adapter/dsh.ts';

export interface Described<Input extends z.ZodObject = z.ZodObject> {
  name: string;
  description: string;
  input: Input;
}

const output: ToolDefinition['output'] = {
  schema: { type: 'object', properties: { text: { type: 'string' } }, required: ['text'], additionalProperties: true },
  render: (_input, { text, attachment }) => [
    { type: 'text', text },
    ...(attachment ? [{ type: 'image', attachment }] : []),
  ],
};

/** A tool as DSH takes it. DSH does not check the arguments against the schema, so `execute` must. */
export function toDefinition(tool: Described, execute: ToolDefinition['execute']): ToolDefinition {
  return { name: tool.name, description: tool.description, parameters: inputSchemaOf(tool), output, execute };
}

/** One of the plugin's own tools, which gets checked arguments and answers with text. */
export function pluginTool<Input extends z.ZodObject>(
  tool: Described<Input>,
  run: (input: z.output<Input>, agent: Agent | undefined, signal: AbortSignal) => Promise<string>,
): ToolDefinition {
  return toDefinition(tool, async (input, { agent, signal }): Promise<ToolValue> => {
    return { text: await run(parseInput(tool, input), agent, signal) };
  });
}
