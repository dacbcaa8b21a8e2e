import { z } from 'zod';
import { shorten } from '../../../shared/text.ts';
import { uidArgument } from './arguments.ts';
import { defineNativeTool, requireEval } from './native-tool.ts';
import { nativeResult, statusLines } from './render.ts';
import { inNativeWords } from './wording.ts';

const SCRIPT_MS = 30_000;
const MAX_RESULT_CHARS = 20_000;

const elementArgument = z.preprocess(
  (given) => (typeof given === 'string' ? { uid: given } : given),
  z.strictObject({ uid: uidArgument }),
);

/** The engine's own reasons, such as a time-out or a dialog, start with "it". */
function failureLine(text: string): string {
  return text.startsWith('it ') ? `The function gave no result: ${inNativeWords(text)}` : `The function threw: ${text}`;
}

export const evaluateScript = defineNativeTool({
  name: 'browser_evaluate_script',
  description: 'Call a JavaScript function in the page, and get its result as JSON. Needs the allowEval setting.',
  input: z.strictObject({
    function: z.string().trim().min(1).describe('Such as (element) => element.dataset.id; it may be async'),
    args: z.array(elementArgument).max(100).optional().describe('Elements of one frame, where the function then runs'),
  }),
  async run({ function: source, args = [] }, context) {
    requireEval(context);
    const uids = args.map(({ uid }) => uid);
    const { threw, text, ...outcome } = await context.call('callFunction', { source, uids, timeoutMs: SCRIPT_MS });
    if (outcome.steps.length > 0) return nativeResult(outcome, 'script');

    const result = threw ? failureLine(text) : text;
    const cut = result.length > MAX_RESULT_CHARS ? [`Cut at ${MAX_RESULT_CHARS} characters. Return less.`] : [];
    // Where nothing else has happened, the text is the JSON alone.
    const news = statusLines(outcome).slice(0, -1);
    return { ok: !threw, text: [shorten(result, MAX_RESULT_CHARS), ...cut, ...news].join('\n'), outcome };
  },
});
