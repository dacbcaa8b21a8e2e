// The page's half of TYPE_TEXT.
import type { TargetCheck } from '../../../shared/page-target.ts';
import type { TypingPlan } from '../../../shared/page-typing.ts';
import { tookText } from '../../../shared/read-back.ts';
import type { Declined } from '../../../shared/steps.ts';
import { quote } from '../../../shared/text.ts';
import { noteTyping } from '../describe/context.ts';
import { heldText } from '../describe/fields.ts';
import { labelOf } from '../describe/naming.ts';
import { declaredRole, isSetField, isTextField } from '../describe/roles.ts';
import { boxesWith, isSecret, markSecret } from '../describe/secrecy.ts';
import { follow } from '../describe/successor.ts';
import { hears } from '../dom/hears.ts';
import { focusedElement, matches } from '../dom/tree.ts';
import { elementOf } from '../guard/guards.ts';
import { watchTyped } from '../guard/typed-value.ts';
import { refused, type Target } from '../guard/verify.ts';
import { expectKeys } from '../guard/veto.ts';
import { beginStep } from '../settle/activity.ts';
import { reach, ready } from './aim.ts';
import { giveFocus } from './keys.ts';
import { announce, expectReadBack } from './read-back.ts';

/** Longer text goes in at once even where keys are heard, as a person would paste it. */
const MAX_KEY_BY_KEY = 64;

const MIN_LINE_HEIGHT = 10;

/** A screenful of even the shortest lines. */
const MIN_DRAWN = 100;

const VALUE_FORMS: Record<string, string> = {
  date: '2031-03-09',
  time: '18:45',
  'datetime-local': '2031-03-09T18:45',
  month: '2031-03',
  week: '2031-W10',
  color: '#336699',
};

let typedInto = (): Element[] => [];

/** A code editor draws only the lines around the caret, and leaves room for the rest. */
function drawsEndOf(field: Element, text: string, held: string): boolean {
  const [lines, drawn] = [text.trimEnd().split('\n'), held.trim().replace(/\s+/g, '')];
  const hasRoom = lines.length > 1 && field.scrollHeight >= lines.length * MIN_LINE_HEIGHT;
  return !isTextField(field) && hasRoom && drawn.length >= MIN_DRAWN && text.replace(/\s+/g, '').endsWith(drawn);
}

/** Readies the read-back, and returns a way to get the fields as the page then has them. */
function expectText(fields: Element[], text: string): () => Element[] {
  const followers = fields.map(follow);
  const current = (): Element[] => followers.map((follower, index) => follower() ?? (fields[index] as Element));
  expectReadBack(() => {
    const held = current().map(heldText).join('');
    const [field, second] = current();
    const took = tookText(text, held);
    // A field that suggests trades its text for a choice, or clears it, in the ordinary course of things.
    if (took && field && !second && isTextField(field) && !suggests(field)) watchTyped(() => current()[0] ?? field);
    if (took || fields.some((each) => drawsEndOf(each, text, held))) return null;
    return fields.some(isSecret) ? 'secret' : { holds: held.slice(0, 1000) };
  });
  return current;
}

/** The value as this kind of input would hold it, or undefined if it would not take it. */
function standardValue(field: HTMLInputElement, typed: string): string | undefined {
  const text = typed
    .normalize('NFKC')
    .trim()
    .replace(/^(\d{4})\/(\d\d)\//, '$1-$2-')
    .replace(/^(\d:\d\d)/, '0$1');
  if (field.type === 'color') return /^#?[\da-f]{6}$/i.test(text) ? `#${text.slice(-6).toLowerCase()}` : undefined;
  if (field.type === 'range') {
    const inRange = text !== '' && Number(text) >= Number(field.min || 0) && Number(text) <= Number(field.max || 100);
    return inRange ? String(Number(text)) : undefined;
  }
  const trial = Object.assign(document.createElement('input'), { type: field.type, value: text });
  return trial.value || (text === '' ? '' : undefined);
}

function valueFault(field: HTMLInputElement, text: string): string {
  const range = `a number from ${field.min || 0} to ${field.max || 100}`;
  const form = VALUE_FORMS[field.type] ? `the form ${VALUE_FORMS[field.type]}` : range;
  return `${quote(text)} is not a value for ${quote(labelOf(field, field.type), 80)}. Use ${form}.`;
}

export function checkValue(guard: number, text: string): string | null {
  const field = elementOf(guard);
  return field && isSetField(field) && standardValue(field, text) === undefined ? valueFault(field, text) : null;
}

function setValue(field: HTMLInputElement, target: Target, text: string): TypingPlan | Declined {
  const value = standardValue(field, text);
  if (value === undefined) return refused(valueFault(field, text));
  beginStep();
  field.focus({ preventScroll: true });
  field.value = value;
  announce(field);
  expectText([field], value);
  return { ...ready(target.now), way: 'set', empty: false, secret: false, suggests: false };
}

function wayOf(field: Element, boxes: Element[], text: string): TypingPlan['way'] {
  if (!isTextField(field)) return 'editor';
  if (boxes.length > 1) return 'boxes';
  const heard = hears(field, 'keys') || matches(field, '[onkeydown], [onkeypress]');
  return heard && text.length <= MAX_KEY_BY_KEY && !/[\n\t]/.test(text) ? 'keys' : 'insert';
}

function suggests(field: Element): boolean {
  return (
    /^(combobox|searchbox)$/.test(declaredRole(field) ?? '') ||
    matches(field, '[aria-autocomplete]:not([aria-autocomplete=none]), :is([role=search], [role=combobox], search) *')
  );
}

export async function startTyping(check: TargetCheck, text: string, secret: boolean): Promise<TypingPlan | Declined> {
  const reached = await reach(check, 'TYPE_TEXT');
  if (reached.kind !== 'target') return reached;
  const field = reached.element;
  if (secret) markSecret(field);
  if (isSetField(field)) return setValue(field, reached, text);

  const group = boxesWith(field);
  const boxes = text.length > 1 && group.length > 0 ? group.slice(group.indexOf(field as HTMLInputElement)) : [field];
  beginStep();
  const target = giveFocus(reached);
  if (target.kind !== 'target') return target;
  // Pages make a text field a date field when it gets the focus.
  if (isSetField(field)) return setValue(field, reached, text);
  // By script, since a page may block Control+A; and again at the first key, as one may reformat its value meanwhile.
  const selectOld = (): void => (isTextField(field) ? field.select() : undefined);
  if (isTextField(field)) selectOld();
  else getSelection()?.selectAllChildren(field);
  noteTyping(field, text);
  typedInto = expectText(boxes, boxes.length > 1 ? text.replace(/[\s-]/g, '') : text);
  expectKeys(target, typedInto, selectOld);
  return {
    ...ready(reached.now),
    way: wayOf(field, boxes, text),
    empty: heldText(field).trim() === '' && !matches(field, 'input:invalid'),
    secret: isSecret(field),
    suggests: suggests(field),
  };
}

export function readyForKey(index: number): boolean {
  const fields = typedInto();
  if (fields.length === 1) return fields[0] === focusedElement();
  // Whether or not the page moves the focus from box to box itself.
  const box = fields[index];
  if (!box || !isTextField(box)) return false;
  box.focus({ preventScroll: true });
  box.select();
  return true;
}
