import * as z from 'zod';
import { TabhandError } from '../../../shared/errors.ts';
import { selectorStateSchema } from '../../../shared/steps.ts';
import { countArgument, timeoutArgument, waitLimit } from './arguments.ts';
import { callOf, defineNativeTool, requireEval } from './native-tool.ts';
import { nativeResult, statusLines } from './render.ts';

/** Looking more often than a page draws would only slow the page. */
const MIN_POLL_MS = 20;

export const waitFor = defineNativeTool({
  name: 'browser_wait_for',
  description: 'Wait until all the given conditions hold. Text and selectors are looked for in every frame.',
  input: z.strictObject({
    text: z.string().min(1).max(1000).optional(),
    textGone: z.string().max(1000).optional(),
    selector: z.string().max(2000).optional().describe('CSS'),
    state: selectorStateSchema.default('visible').describe('Of the selector'),
    function: z.string().optional().describe('Until it returns something truthy. Needs the allowEval setting'),
    timeout: timeoutArgument,
    pollInterval: countArgument.optional().describe('In ms'),
  }),
  async run({ function: source, timeout = 10_000, pollInterval = 200, text, ...conditions }, context) {
    if (!(text ?? conditions.textGone ?? conditions.selector ?? source)) {
      throw new TabhandError('bad_request', 'Give something to wait for: text, textGone, selector or function.');
    }
    if (source) requireEval(context);
    const ms = waitLimit(timeout);
    const expression = source && `(async () => Boolean(await (${callOf(source)})()))()`;
    const until = { ...conditions, expression, pollMs: Math.max(pollInterval, MIN_POLL_MS) };
    const outcome = await context.call(
      'act',
      await context.requestFor({ operation: 'WAIT', text, seconds: ms / 1000, until }),
    );
    const [wait] = outcome.steps;
    if (wait?.kind === 'stale' && wait.unmet) {
      const advice = 'Take a snapshot to see the page, or give a longer timeout.';
      // What happened meanwhile has been taken from the session, and must not be lost with the error.
      const news = statusLines(outcome).slice(0, outcome.events.length);
      throw new TabhandError(
        'timeout',
        [`The wait timed out after ${ms} ms: ${wait.unmet.join('; ')}. ${advice}`, ...news].join('\n'),
      );
    }
    const status = { ...outcome, failed: false };
    return wait?.kind === 'executed'
      ? nativeResult({ ...status, steps: [] }, 'wait', ['All conditions hold.'])
      : nativeResult(status, 'wait');
  },
});
