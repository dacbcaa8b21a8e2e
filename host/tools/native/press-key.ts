import * as z from 'zod';
import { defineNativeTool, perform } from './native-tool.ts';

export const pressKey = defineNativeTool({
  name: 'browser_press_key',
  description:
    'Press a key or a chord, such as Enter or Mod+A (Mod is Command on macOS, else Control), on whatever has the focus.',
  input: z.strictObject({ key: z.string().min(1).max(100) }),
  run: ({ key }, context) => perform('key press', { operation: 'PRESS_KEY', text: key }, context),
});
