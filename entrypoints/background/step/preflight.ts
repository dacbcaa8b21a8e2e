// Faults in a step that can be known before the first step of its list has touched anything.
import type { Operation, Step } from '../../../shared/steps.ts';
import { quote } from '../../../shared/text.ts';
import { ignoreInterruption } from '../base/interruption.ts';
import { otherTab, type Session } from '../session/session.ts';
import type { Tab } from '../tab/tab.ts';
import { chordEvents } from './key-chord.ts';

const NEEDS_TARGET: Operation[] = [
  'CLICK',
  'DOUBLE_CLICK',
  'RIGHT_CLICK',
  'HOVER',
  'TYPE_TEXT',
  'SELECT',
  'DRAG',
  'UPLOAD',
];

/** Roles of the inputs that take only their standard value form. */
const STRICT_ROLES = /^(date|time|datetime|month|week|color|slider)$/;

function missingPart({ operation, target, option, text, to, files }: Step): string | undefined {
  if (target === undefined && NEEDS_TARGET.includes(operation)) {
    return `${operation} needs a target: a number from the table.`;
  }
  if (option !== undefined && operation !== 'SELECT') return `${target}:${option} is an option, which takes SELECT.`;
  if (operation === 'SELECT' && option === undefined && text === undefined) {
    return `SELECT needs a target such as ${target}:2, or the option's label in text.`;
  }
  if (operation === 'TYPE_TEXT' && text === undefined) return 'TYPE_TEXT needs text. An empty text clears the field.';
  if (operation === 'DRAG' && to === undefined) return 'DRAG needs to: the number to drop on.';
  if (operation === 'UPLOAD' && !files?.length) return 'UPLOAD needs files: a list of paths.';
  if (operation === 'PRESS_KEY' && !chordEvents(text ?? '')) {
    return `${quote(text ?? '')} is not a key. Put a name such as Enter, Escape, ArrowDown or Mod+A in text; TYPE_TEXT types words.`;
  }
  return undefined;
}

async function faultOf(step: Step, { ledger }: Session, tab: Tab, isLater: boolean): Promise<string | undefined> {
  const missing = missingPart(step);
  if (missing) return missing;
  for (const number of [step.target, step.to]) {
    const target = number === undefined ? undefined : ledger.targetOf(number);
    if (number === undefined || !target || 'kind' in target) continue;
    if (target.frame.tab !== tab) return otherTab(number, target);
    if (isLater && step.operation === 'TYPE_TEXT' && STRICT_ROLES.test(target.role ?? '')) {
      return (
        (await target.frame.call('checkValue', target.guard, step.text ?? '').catch(ignoreInterruption)) ?? undefined
      );
    }
  }
  return undefined;
}

export async function preflight(steps: Step[], session: Session, tab: Tab): Promise<string | undefined> {
  for (const [index, step] of steps.entries()) {
    const fault = await faultOf(step, session, tab, index > 0);
    if (fault) return steps.length > 1 ? `no step ran, because of step ${index + 1}: ${fault}` : fault;
  }
  return undefined;
}
