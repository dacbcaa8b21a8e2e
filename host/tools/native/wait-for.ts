import { z } from 'zod';
import { TabhandError } from '../../../shared/errors.ts';
import { selectorStateSchema } from '../../../shared/uid-methods.ts';
import { countArgument, timeoutArgument, unlessBlank, waitLimit } from './arguments.ts';
import { defineNativeTool, requireEval } from './native-tool.ts';
import { nativeResult } from './render.ts';

/** Looking more often than a page draws would only slow the page. */
const MIN_POLL_MS = 20;

export const waitFor = defineNativeTool({
  name: 'browser_wait_for',
  description: 'Wait until all the given conditions hold. Text and selectors are looked for in every frame.',
  input: z.strictObject({
    text: unlessBlank(z.string().max(1000)),
    textGone: unlessBlank(z.string().max(1000)),
    selector: unlessBlank(z.string().max(2000)).describe('CSS'),
    state: selectorStateSchema.default('visible').describe('Of the selector'),
    function: unlessBlank(z.string()).describe('Until it returns something truthy. Needs the allowEval setting'),
    timeout: timeoutArgument,
    pollInterval: countArgument.optional().describe('In ms'),
  }),
  async run({ function: source, timeout = 10_000, pollInterval = 200, ...conditions }, context) {
    if (!(conditions.text ?? conditions.textGone ?? conditions.selector ?? source)) {
      throw new TabhandError('bad_request', 'Give something to wait for: text, textGone, selector or function.');
    }
    if (source) requireEval(context);
    const pace = { timeoutMs: waitLimit(timeout), pollMs: Math.max(pollInterval, MIN_POLL_MS) };
    const outcome = await context.call('waitFor', { ...conditions, source, ...pace });
    return nativeResult(outcome, 'wait', outcome.steps.length > 0 ? [] : ['All conditions hold.']);
  },
});
