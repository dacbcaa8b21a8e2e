import * as z from 'zod';
import { uidArgument } from './arguments.ts';
import { defineNativeTool, perform } from './native-tool.ts';

export const click = defineNativeTool({
  name: 'browser_click',
  description: 'Click an element. One that is covered, or has changed since the snapshot, is not clicked.',
  input: z.strictObject({ uid: uidArgument, dblClick: z.boolean().optional() }),
  run({ uid, dblClick }, context) {
    return perform(
      dblClick ? 'double click' : 'click',
      { operation: dblClick ? 'DOUBLE_CLICK' : 'CLICK', uid },
      context,
    );
  },
});
