// Puts a replay's `values` into a flow's steps.
import { TabhandError } from '../../shared/errors.ts';
import { quote } from '../../shared/text.ts';
import type { FlowStep } from './flow.ts';
import { plain, wholeWords } from './named-step.ts';

const TAKES_TEXT = new Set(['TYPE_TEXT', 'SELECT', 'UPLOAD']);

/** A shorter text, such as `2`, turns up in other rows by chance. */
const MIN_ECHO_LENGTH = 3;

export interface Field {
  /** The label, with `#1`, `#2` if several steps have it. */
  key: string;
  step: FlowStep;
}

export function fieldsOf(steps: FlowStep[]): Field[] {
  const fields = steps.filter((step) => TAKES_TEXT.has(step.operation) || step.checked !== undefined);
  const labelOf = (step: FlowStep): string => step.label || step.context || step.role || '';
  return fields.map((step) => {
    const twins = fields.filter((other) => plain(labelOf(other)) === plain(labelOf(step)));
    return { key: twins.length > 1 ? `${labelOf(step)}#${twins.indexOf(step) + 1}` : labelOf(step), step };
  });
}

/** Throws `refused` for a value that fits no field, and for a field that has no text. */
export function withValues(saved: FlowStep[], values: Record<string, string>): FlowStep[] {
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
    if (old.length >= MIN_ECHO_LENGTH && value) swaps.push({ old, value, after: steps.indexOf(step) });
    step.text = value;
  }

  const lacking = fields.filter(({ step }) => step.checked === undefined && step.text === undefined);
  if (lacking.length > 0) {
    const keys = lacking.map(({ key }) => quote(key)).join(', ');
    throw new TabhandError('refused', `the flow stores no secrets or files, so values must give ${keys}.`);
  }
  return steps.map((step, index) =>
    followValues(
      step,
      swaps.filter(({ after }) => after < index),
    ),
  );
}

interface Swap {
  old: string;
  value: string;
  after: number;
}

/** A later step that picked the suggestion for the old text, or acted on the item that it made, follows the new text. */
function followValues(step: FlowStep, swaps: Swap[]): FlowStep {
  if (swaps.length === 0) return step;
  // One pass, so that a new text is never taken for another field's old one.
  const anyOld = new RegExp(swaps.map(({ old }) => wholeWords(old).source).join('|'), 'gi');
  const swapped = (text: string | undefined): string | undefined =>
    text?.replace(anyOld, (found) => swaps.find(({ old }) => plain(old) === plain(found))?.value ?? found);
  return {
    ...step,
    context: swapped(step.context),
    label: step.role === 'option' ? swapped(step.label) : step.label,
    text: step.operation === 'WAIT' ? swapped(step.text) : step.text,
  };
}

function asState(key: string, value: string): boolean {
  if (/^\s*(true|yes|on|checked|1)\s*$/i.test(value)) return true;
  if (/^\s*(false|no|off|unchecked|0)\s*$/i.test(value)) return false;
  throw new TabhandError('refused', `${quote(key)} is a box to tick, so its value must be true or false.`);
}
