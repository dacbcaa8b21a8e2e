import { z } from 'zod';
import { MAX_TEXT_LENGTH } from '../../../shared/limits.ts';
import { uidArgument } from './arguments.ts';
import { defineNativeTool, perform } from './native-tool.ts';

const asText = (value: unknown): unknown => (/^(number|boolean)$/.test(typeof value) ? String(value) : value);

export const fill = defineNativeTool({
  name: 'browser_fill',
  description:
    "Replace a field's text, choose an option by label or value, or tick a box with true and clear it with false.",
  input: z.strictObject({ uid: uidArgument, value: z.preprocess(asText, z.string().max(MAX_TEXT_LENGTH)) }),
  run: ({ uid, value }, context) => perform('fill', { operation: 'TYPE_TEXT', text: value, uid }, context),
});
