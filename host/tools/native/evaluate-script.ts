import * as z from 'zod';
import { shorten } from '../../../shared/text.ts';
import { uidArgument } from './arguments.ts';
import { callOf, defineNativeTool, requireEval, statusAfter } from './native-tool.ts';
import { nativeResult, statusLines } from './render.ts';
import { inNativeWords } from './wording.ts';

const SCRIPT_MS = 30_000;
const MAX_RESULT_CHARS = 20_000;

const elementArgument = z.preprocess(
  (given) => (typeof given === 'string' ? { uid: given } : given),
  z.strictObject({ uid: uidArgument }),
);

export const evaluateScript = defineNativeTool({
  name: 'browser_evaluate_script',
  description: 'Call a JavaScript function in the page, and get its result as JSON. Needs the allowEval setting.',
  input: z.strictObject({
    function: z.string().trim().min(1).describe('Such as (element) => element.dataset.id; it may be async'),
    args: z.array(elementArgument).max(100).optional().describe('Elements of one frame, where the function then runs'),
  }),
  async run({ function: source, args = [] }, context) {
    requireEval(context);
    const numbers: number[] = [];
    for (const { uid } of args) {
      const { number, inspection } = await context.call('inspect', { uid });
      // A script may well click a control that it is given. Text is given to be read, often because it changes.
      if (inspection?.isControl && inspection.change) {
        return nativeResult(await statusAfter([inspection.change], [], context), 'script');
      }
      numbers.push(number);
    }
    const asJson = `async (...args) => JSON.stringify(await (${callOf(source)})(...args), null, 2)`;
    const expression = numbers.length > 0 ? asJson : `(${asJson})()`;
    const { threw, unfinished, text } = await context.call('evaluate', {
      expression,
      args: numbers,
      timeoutMs: SCRIPT_MS,
    });
    const outcome = await statusAfter([], [], context);
    const failure = unfinished ? `The function gave no result: ${inNativeWords(text)}` : `The function threw: ${text}`;
    const result = threw ? failure : text;
    const cut = result.length > MAX_RESULT_CHARS ? [`Cut at ${MAX_RESULT_CHARS} characters. Return less.`] : [];
    // Where nothing else has happened, the text is the JSON alone.
    const news = statusLines(outcome).slice(0, -1);
    return { ok: !threw, text: [shorten(result, MAX_RESULT_CHARS), ...cut, ...news].join('\n'), outcome };
  },
});
