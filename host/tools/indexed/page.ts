import * as z from 'zod';
import { findArgument, maxCharsArgument, numberArgument } from '../arguments.ts';
import { outcomeResult } from '../render.ts';
import { defineTool } from '../tool.ts';

export const page = defineTool({
  name: 'browser_page',
  description: 'Get the current table. browser_open and browser_act already return one.',
  input: z.strictObject({
    find: findArgument.optional().describe('Search the whole page; matching plain text gets a row too'),
    within: numberArgument.optional().describe('Only inside this number'),
    maxChars: maxCharsArgument.optional(),
  }),
  readOnly: true,
  async run(input, { call }) {
    return outcomeResult(await call('observe', input));
  },
});
