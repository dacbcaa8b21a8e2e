import * as z from 'zod';
import { uidArgument } from './arguments.ts';
import { defineNativeTool, perform } from './native-tool.ts';

export const drag = defineNativeTool({
  name: 'browser_drag',
  description: 'Drag one element and drop it on another.',
  input: z.strictObject({ from_uid: uidArgument, to_uid: uidArgument }),
  run: ({ from_uid: uid, to_uid: toUid }, context) => perform('drag', { operation: 'DRAG', uid, toUid }, context),
});
