// The names by which a replay's `values` reach a flow's steps.
import { plain } from '../same-words.ts';
import { slotsIn } from './flow-secrets.ts';
import { chooses, fills, type Flow, type FlowStep } from './flow.ts';

/** Short enough to type on a command line. */
const MAX_KEY_LENGTH = 40;

export interface Field {
  key: string;
  /** Its whole label, with `#1`, `#2` if several steps have it, is accepted too. */
  wholeLabel?: string;
  step: FlowStep;
}

/** A label without what nobody would type: its hints, its closing marks, and the `=` that ends a key. */
export function keyFrom(label: string): string {
  const bare = label.replace(/[(（][^)）]*[)）]|[=*…"]/g, ' ').replace(/\s+/g, ' ');
  const start = bare.length > MAX_KEY_LENGTH ? bare.slice(0, MAX_KEY_LENGTH + 1).replace(/\s\S*$/, '') : bare;
  return start.replace(/[\s:：?？.,]+$/, '').trim() || label;
}

export function fieldsOf(steps: FlowStep[]): Field[] {
  const filling = steps.filter(fills);
  const wholeLabels = numbered(filling.map(labelOf));
  const takers = steps.filter((step) => step.name !== undefined || fills(step) || chooses(step) || givesText(step));
  const names = takers.map((step) => step.name ?? ownName(step, steps));
  // Twins are told apart by their rows where they can be.
  const keys = names.map((name, index) => {
    const rows = takers.filter((_step, other) => plain(names[other] ?? '') === plain(name)).map(rowOf);
    const row = rowOf(takers[index]);
    return rows.length > 1 && row && new Set(rows).size === rows.length ? `${name} in ${row}` : name;
  });
  const unique = numbered(keys);
  return takers.map((step, index) => ({
    key: unique[index] ?? '',
    wholeLabel: wholeLabels[filling.indexOf(step)],
    step,
  }));
}

/** The keys that stand for the tokens in a flow's addresses. */
export function addressKeysOf({ url, steps }: Flow): string[] {
  return [...new Set([url, ...steps.map((step) => step.arguments?.url)].flatMap(slotsIn))];
}

/** The field that was typed into or opened just before a choice. */
export function askerOf(choice: FlowStep, steps: FlowStep[]): FlowStep | undefined {
  const before = steps.slice(0, steps.indexOf(choice)).findLast(({ operation }) => !/WAIT|SCROLL_/.test(operation));
  if (!before || choice.role === 'radio') return undefined;
  const typedFor = choice.suggestion || (before.text && plain(choice.label ?? '').includes(plain(before.text)));
  const opened = before.operation === 'CLICK' && !chooses(before) && (before.role === 'combobox' || !groupOf(choice));
  return (before.operation === 'TYPE_TEXT' ? typedFor : opened) ? before : undefined;
}

function ownName(step: FlowStep, steps: FlowStep[]): string {
  if (!chooses(step)) return keyFrom(labelOf(step));
  const asker = askerOf(step, steps);
  if (asker) return keyFrom(labelOf(asker)) + (fills(asker) ? ' choice' : '');
  return groupOf(step) ? keyFrom(groupOf(step) ?? '') : `${keyFrom(labelOf(step))} choice`;
}

/** A choice's context, unless that is the choice's own row, and so would not fit another. */
export function groupOf({ label = '', near, context = near }: FlowStep): string | undefined {
  return context && !plain(context).startsWith(plain(label)) ? context : undefined;
}

function givesText({ operation, text }: FlowStep): boolean {
  return /ACCEPT_DIALOG|INSERT_TEXT|CLICK|CALL/.test(operation) && text !== undefined;
}

function labelOf(step: FlowStep): string {
  return step.label || step.context || step.near || step.role || step.operation;
}

function rowOf(step: FlowStep | undefined): string {
  return keyFrom(step?.context ?? step?.near ?? '');
}

function numbered(names: string[]): string[] {
  const forms = names.map(plain);
  return names.map((name, index) => {
    const twins = forms.flatMap((form, other) => (form === forms[index] ? [other] : []));
    return twins.length > 1 ? `${name}#${twins.indexOf(index) + 1}` : name;
  });
}
