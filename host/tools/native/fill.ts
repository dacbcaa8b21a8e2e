import * as z from 'zod';
import { MAX_TEXT_LENGTH } from '../../../shared/limits.ts';
import type { Result } from '../../../shared/methods.ts';
import type { Outcome } from '../../../shared/outcome.ts';
import type { Step } from '../../../shared/steps.ts';
import { quote } from '../../../shared/text.ts';
import { uidArgument } from './arguments.ts';
import { defineNativeTool, type NativeContext, resultOfSteps, statusAfter } from './native-tool.ts';

const TICKS = /^(true|1|yes|on|checked)$/i;

/** The step that gives the element this value. A secret is only ever typed. */
async function fillWith(
  text: string,
  { number: target, label, inspection }: Result<'inspect'>,
  context: NativeContext,
): Promise<Outcome> {
  const run = async (step: Step): Promise<Outcome> =>
    context.call('act', await context.requestFor({ ...step, target }));
  const typing: Step = { operation: 'TYPE_TEXT', text };
  if (!inspection || inspection.change || inspection.takes === 'text' || context.secrets.fill(typing).secretSites) {
    return run(typing);
  }

  const checked = TICKS.test(text.trim());
  if (inspection.takes === 'tick' ? inspection.checked === checked : inspection.chosen) {
    const note = { kind: 'note', text: 'It had that value already, so no input was sent.' } as const;
    return statusAfter([{ kind: 'executed', operation: 'SELECT', label: label || undefined }], [note], context);
  }
  if (inspection.takes === 'option') return run({ operation: 'SELECT', text });
  if (inspection.takes === 'optionOrText') {
    // Words that are no option's label are a search, whose results the caller then picks from.
    const chosen = text ? await run({ operation: 'SELECT', text }) : undefined;
    return chosen && chosen.steps[0]?.kind !== 'refused' ? chosen : run(typing);
  }
  if (inspection.radio && !checked) {
    const reason = `${quote(label)} is a radio button. To clear it, choose another of its group.`;
    return statusAfter([{ kind: 'refused', reason }], [], context);
  }
  const first = await run({ operation: 'CLICK', checked });
  const [click] = first.steps;
  // A partly ticked box goes to one end, and the page chooses which.
  if (inspection.checked !== 'mixed' || click?.kind !== 'executed' || !click.mismatch) return first;
  const second = await run({ operation: 'CLICK', checked });
  return { ...second, events: [...first.events, ...second.events] };
}

export const fill = defineNativeTool({
  name: 'browser_fill',
  description:
    "Replace a field's text, choose an option by label or value, or tick a box with true and clear it with false.",
  input: z.strictObject({ uid: uidArgument, value: z.string().max(MAX_TEXT_LENGTH) }),
  async run({ uid, value }, context) {
    const found = await context.call('inspect', { uid, option: value });
    return resultOfSteps('fill', () => fillWith(value, found, context));
  },
});
