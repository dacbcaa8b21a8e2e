// Puts a replay's `values` into a flow's steps.
import { TabhandError } from '../../../shared/errors.ts';
import { quote } from '../../../shared/text.ts';
import { type FlowStep, takesValue } from './flow.ts';
import type { Name } from '../intents/named-step.ts';
import { escapePattern, plain, wholeWords } from '../same-words.ts';

/** A number or a very short text turns up in other rows by chance. */
const COMMON_TEXT = /^(\P{L}*|[a-z]{1,2})$/iu;

/** Scripts that put no spaces between words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

export type ValuedStep = FlowStep & {
  /** The saved name, where it may have held an old value only by chance. The step runs only if no row has it. */
  former?: Name;
};

export interface Field {
  /** The label, with `#1`, `#2` if several steps have it. */
  key: string;
  step: FlowStep;
}

export function fieldsOf(steps: FlowStep[]): Field[] {
  const fields = steps.filter(takesValue);
  const labelOf = (step: FlowStep): string => step.label || step.context || step.near || step.role || '';
  return fields.map((step) => {
    const twins = fields.filter((other) => plain(labelOf(other)) === plain(labelOf(step)));
    return { key: twins.length > 1 ? `${labelOf(step)}#${twins.indexOf(step) + 1}` : labelOf(step), step };
  });
}

/** Throws `refused` for a value that fits no field, and for a field that has no text. */
export function withValues(saved: FlowStep[], values: Record<string, string>): ValuedStep[] {
  const steps = structuredClone(saved);
  const fields = fieldsOf(steps);
  const swaps: Swap[] = [];
  for (const [key, value] of Object.entries(values)) {
    const step = fields.find((field) => plain(field.key) === plain(key))?.step;
    if (!step) {
      const known = fields.map((field) => quote(field.key)).join(', ') || 'none';
      throw new TabhandError('refused', `the flow has no field ${quote(key)}. Its fields are: ${known}.`);
    }
    if (step.checked !== undefined) {
      step.checked = asState(key, value);
      continue;
    }
    const old = step.text ?? '';
    const isCount = COMMON_TEXT.test(old) && (step.operation === 'SELECT' || step.role === 'spinbutton');
    if (old.trim() && value && old !== value) {
      swaps.push({ old: old.trim(), value, isCount, after: steps.indexOf(step) });
    }
    step.text = value;
  }

  const lacking = fields.filter(({ step }) => step.checked === undefined && step.text === undefined);
  if (lacking.length > 0) {
    const keys = lacking.map(({ key }) => quote(key)).join(', ');
    throw new TabhandError('refused', `the flow stores no secrets or files, so values must give ${keys}.`);
  }
  return steps.map((step, index) => {
    const earlier = swaps.filter(({ after, isCount }) => after < index && (!isCount || step.operation === 'WAIT'));
    return followValues(step, earlier);
  });
}

interface Swap {
  old: string;
  value: string;
  /** Such as 2 guests. It names no row, though a page may repeat it. */
  isCount: boolean;
  after: number;
}

/** A later step that picked the suggestion for the old text, or acted on the item that it made, follows the new text. */
function followValues(step: FlowStep, swaps: Swap[]): ValuedStep {
  if (swaps.length === 0) return step;
  // One pass, longest first, so that a new text is never taken for another field's old one.
  const olds = swaps.map(({ old }) => old).toSorted((a, b) => b.length - a.length);
  const anyOld = new RegExp(
    olds.map((old) => (UNSPACED.test(old) ? escapePattern(old) : wholeWords(old).source)).join('|'),
    'giu',
  );
  let byChance = false;
  const swapped = (text: string | undefined): string | undefined =>
    text?.replace(anyOld, (found) => {
      byChance ||= COMMON_TEXT.test(found);
      return swaps.findLast(({ old }) => plain(old) === plain(found))?.value ?? found;
    });
  const follow = ({ role, label, context, near }: Name): Name => ({
    role,
    label: swapped(label),
    context: swapped(context),
    near: swapped(near),
  });

  const { label, context, near, to } = step;
  const name = follow(step);
  // A button that reads just as the old text may be a suggestion for it, or a command: "Save".
  byChance ||=
    /^(button|menuitem)$/i.test(step.role ?? 'button') && olds.some((old) => plain(old) === plain(label ?? ''));
  const former = byChance && label !== undefined ? { label, context, near } : undefined;
  return {
    ...step,
    ...name,
    to: to && follow(to),
    text: step.operation === 'WAIT' ? swapped(step.text) : step.text,
    former,
  };
}

function asState(key: string, value: string): boolean {
  if (/^\s*(true|yes|on|checked|1)\s*$/i.test(value)) return true;
  if (/^\s*(false|no|off|unchecked|0)\s*$/i.test(value)) return false;
  throw new TabhandError('refused', `${quote(key)} is a box to tick, so its value must be true or false.`);
}
