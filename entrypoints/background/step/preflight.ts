// Faults in a step that can be known before the first step of its list has touched anything.
import * as z from 'zod';
import type { Operation, Step } from '../../../shared/steps.ts';
import { parseJson } from '../../../shared/json.ts';
import { isScroll } from '../../../shared/steps.ts';
import { quote } from '../../../shared/text.ts';
import { ignoreInterruption } from '../base/interruption.ts';
import { otherTab, type Session } from '../session/session.ts';
import type { Tab } from '../tab/tab.ts';
import { heldKeys } from './held-keys.ts';
import { chordEvents } from './key-chord.ts';

type Argument = Exclude<keyof Step, 'operation'>;

const POINTER: Argument[] = ['target', 'at', 'keys'];

/** The arguments that each operation uses, of those that a caller gives. */
const USES: Record<Operation, Argument[]> = {
  CLICK: [...POINTER, 'option'],
  DOUBLE_CLICK: [...POINTER, 'option'],
  RIGHT_CLICK: [...POINTER, 'option'],
  HOVER: POINTER,
  DRAG: [...POINTER, 'to', 'toAt'],
  SCROLL_UP: POINTER,
  SCROLL_DOWN: POINTER,
  SCROLL_LEFT: POINTER,
  SCROLL_RIGHT: POINTER,
  TYPE_TEXT: ['target', 'text'],
  INSERT_TEXT: ['target', 'text'],
  SELECT_TEXT: ['target', 'text'],
  SELECT: ['target', 'option', 'text'],
  PRESS_KEY: ['target', 'text'],
  UPLOAD: ['target', 'files'],
  CALL: ['target', 'text'],
  WAIT: ['text', 'gone', 'seconds'],
  HAND_OVER: ['text', 'seconds'],
  BACK: [],
  FORWARD: [],
  RELOAD: [],
  ACCEPT_DIALOG: ['text'],
  DISMISS_DIALOG: [],
};

const NEEDS_TARGET = /CLICK|HOVER|DRAG|TYPE_TEXT|SELECT|UPLOAD|CALL/;

/** The step without the arguments that its operation does not use, and a note on those. Blank ones are no news. */
export function withoutUnused(step: Step): { step: Step; note?: string } {
  const unused = (['target', 'text', 'to', 'files', 'at', 'toAt', 'keys', 'gone', 'seconds'] as const).filter(
    (name) => !USES[step.operation].includes(name),
  );
  const given = unused.filter((name) => step[name]);
  const note =
    given.length > 0 ? `${step.operation} does not use ${given.join(' or ')}, so that was ignored.` : undefined;
  return { step: { ...step, ...Object.fromEntries(unused.map((name) => [name, undefined])) }, note };
}

/** Roles of the inputs that take only their standard value form. */
const STRICT_ROLES = /^(date|time|datetime|month|week|color|slider)$/;

function missingPart({ operation, target, option, text, to, files, at, toAt, keys, gone }: Step): string | undefined {
  if (target === undefined && !at && NEEDS_TARGET.test(operation)) {
    return `${operation} needs a target: a number from the table.`;
  }
  if (option !== undefined && !USES[operation].includes('option')) {
    return `${target}:${option} is an option, which takes SELECT.`;
  }
  if (operation === 'SELECT' && option === undefined && text === undefined) {
    return `SELECT needs a target such as ${target}:2, or the option's label in text.`;
  }
  if (operation === 'TYPE_TEXT' && text === undefined) return 'TYPE_TEXT needs text. An empty text clears the field.';
  if (operation === 'DRAG' && to === undefined && !toAt) {
    return 'DRAG needs to, the number to drop on, or toAt, a point.';
  }
  if (!heldKeys(keys)) return `keys takes Shift, Mod, Control, Alt or Meta, joined by +, and not ${quote(keys ?? '')}.`;
  if (keys && isScroll(operation) && target === undefined && !at) {
    return 'a scroll with keys turns the wheel, and needs a target or at.';
  }
  if (gone && !text?.trim()) return 'WAIT with gone needs text: the words that are to go.';
  if (operation === 'CALL' && !parseJson(z.record(z.string(), z.unknown()), text?.trim() || '{}')) {
    return 'CALL takes the arguments in text, as a JSON object. browser_page with within shows their schema.';
  }
  if (operation === 'INSERT_TEXT' && !text) {
    return 'INSERT_TEXT needs text. To delete what is selected, press Backspace.';
  }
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
