import * as z from 'zod';
import { uidArgument } from './arguments.ts';
import { defineNativeTool, perform } from './native-tool.ts';

export const hover = defineNativeTool({
  name: 'browser_hover',
  description: 'Move the pointer over an element.',
  input: z.strictObject({ uid: uidArgument }),
  run: ({ uid }, context) => perform('hover', { operation: 'HOVER', uid }, context),
});
