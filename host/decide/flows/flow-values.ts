// Puts a replay's `values` into a flow's steps.
import { TabhandError } from '../../../shared/errors.ts';
import { quote } from '../../../shared/text.ts';
import { addressKeysOf, askerOf, fieldsOf, groupOf } from './flow-fields.ts';
import { fillSlots } from './flow-secrets.ts';
import { chooses, type Flow, type FlowStep } from './flow.ts';
import type { Name } from '../intents/named-step.ts';
import { escapePattern, plain, wholeWords } from '../same-words.ts';

/** A number or a very short text turns up in other rows by chance. */
const COMMON_TEXT = /^(\P{L}*|[a-z]{1,2})$/iu;

/** Scripts that put no spaces between words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

export type ValuedStep = FlowStep & {
  /** The saved name, where it may have held an old value only by chance. The step runs only if no row has it. */
  former?: Name;
  /** A new choice. If no row has the step's label, it is the one whose label begins with these words. */
  wanted?: string;
};

/** Throws `refused` for a value that fits no field, and for a field that has no text. */
export function withValues(flow: Flow, values: Record<string, string>): { url?: string; steps: ValuedStep[] } {
  const steps: ValuedStep[] = structuredClone(flow.steps);
  const fields = fieldsOf(steps);
  const askers = steps.map((step) => (chooses(step) ? askerOf(step, steps) : undefined));
  const addressKeys = addressKeysOf(flow);
  const valueOf = (key: string): string | undefined =>
    Object.entries(values).find(([given]) => plain(given) === plain(key))?.[1];

  const swaps: Swap[] = [];
  const chosen = new Map<FlowStep, string>();
  for (const [key, value] of Object.entries(values)) {
    const fits = (name: string | undefined): boolean => name !== undefined && plain(name) === plain(key);
    const byLabel = fields.find(({ wholeLabel }) => fits(wholeLabel));
    const step = (byLabel ?? fields.find((field) => fits(field.key)))?.step;
    if (!step) {
      if (addressKeys.some(fits)) continue;
      const known = [...addressKeys, ...fields.map((field) => field.key)].map((name) => quote(name)).join(', ');
      throw new TabhandError('refused', `the flow has no field ${quote(key)}. Its fields are: ${known || 'none'}.`);
    }
    const choice = chooses(step) && !byLabel;
    if (step.checked !== undefined && !choice) {
      step.checked = asState(key, value);
      continue;
    }
    const old = (choice ? step.label : step.text) ?? '';
    const picks = choice || step.operation === 'SELECT' || step.role === 'spinbutton';
    const namesNoRow = step.role === 'radio' || (picks && COMMON_TEXT.test(old));
    if (old.trim() && value && old !== value) {
      swaps.push({ old: old.trim(), value, namesNoRow, after: steps.indexOf(step) });
    }
    if (!choice) step.text = value;
    else if (value.trim()) chosen.set(step, value);
    else throw new TabhandError('refused', `${quote(key)} is a choice, so its value must be the label to click.`);
  }

  const textless = fields.filter(({ step }) => step.checked === undefined && !chooses(step) && step.text === undefined);
  const lacking = [...addressKeys.filter((key) => valueOf(key) === undefined), ...textless.map(({ key }) => key)];
  if (lacking.length > 0) {
    const keys = lacking.map((key) => quote(key)).join(', ');
    throw new TabhandError('refused', `the flow stores no secrets or files, so values must give ${keys}.`);
  }

  const filled = (url: string): string => fillSlots(url, (key) => valueOf(key) ?? '');
  const valued = steps.map((step, index): ValuedStep => {
    const earlier = swaps.filter(
      ({ after, namesNoRow }) => after < index && (!namesNoRow || step.operation === 'WAIT'),
    );
    const followed = followValues(step, earlier);
    const url = step.arguments?.url;
    if (typeof url === 'string') followed.arguments = { ...followed.arguments, url: filled(followQuery(url, swaps)) };

    const label = chosen.get(step);
    const asker = askers[index];
    const retyped = asker?.operation === 'TYPE_TEXT' && swaps.find(({ after }) => steps[after] === asker);
    if (label === undefined && !retyped) return followed;
    // The words around a suggestion are the other suggestions.
    const group =
      step.suggestion || asker?.operation === 'TYPE_TEXT' || !groupOf(step)
        ? { context: undefined, near: undefined }
        : {};
    const wanted = label ?? asker?.text;
    const sameAsBefore = label !== undefined || followed.label === step.label;
    return { ...followed, ...group, label: sameAsBefore ? wanted : followed.label, wanted, former: undefined };
  });
  return { url: flow.url && filled(flow.url), steps: valued };
}

/** A file's address that asked for the old text asks for the new one. */
function followQuery(url: string, swaps: Swap[]): string {
  return url.replace(/(?<=[?&][^=&]*=)[^&#]+/g, (found) => {
    const old = new URLSearchParams(`v=${found}`).get('v');
    const swap = swaps.findLast((other) => other.old === old);
    // A number may as well be the page or the version.
    if (swap && /^(\d+|[a-z]{1,2})$/i.test(swap.old)) {
      const fix = 'Write {{value:NAME}} in its place if it is that value, or click the link instead';
      throw new TabhandError('refused', `${quote(swap.old)} stands in ${url}, perhaps by chance. ${fix}.`);
    }
    return swap ? encodeURIComponent(swap.value.toWellFormed()) : found;
  });
}

interface Swap {
  old: string;
  value: string;
  /** Such as 2 guests, or Yes. A page may repeat it, but a later row that has it is another matter. */
  namesNoRow: boolean;
  after: number;
}

/** A later step that picked the suggestion for the old text, or acted on the item that it made, follows the new text. */
function followValues(step: FlowStep, swaps: Swap[]): ValuedStep {
  if (swaps.length === 0) return { ...step };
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
  const find = step.arguments?.find;
  const name = follow(step);
  // A button that reads just as the old text may be a suggestion for it, or a command: "Save".
  byChance ||=
    /^(button|menuitem)$/i.test(step.role ?? 'button') && olds.some((old) => plain(old) === plain(label ?? ''));
  const former = byChance && label !== undefined ? { label, context, near } : undefined;
  return {
    ...step,
    ...name,
    to: to && follow(to),
    text: step.operation === 'WAIT' || step.operation === 'SELECT_TEXT' ? swapped(step.text) : step.text,
    arguments: typeof find === 'string' ? { ...step.arguments, find: swapped(find) } : step.arguments,
    former,
  };
}

function asState(key: string, value: string): boolean {
  if (/^\s*(true|yes|on|checked|1|是)\s*$/i.test(value)) return true;
  if (/^\s*(false|no|off|unchecked|0|否)\s*$/i.test(value)) return false;
  throw new TabhandError('refused', `${quote(key)} is a box to tick, so its value must be true or false.`);
}
