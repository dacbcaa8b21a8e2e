// What a control holds: its value, states and options.
import type { RowState } from '../../shared/table.ts';
import { oneLine } from '../../shared/text.ts';
import { shellsOf } from './custom-select.ts';
import { labelOf } from './naming.ts';
import { boxOf, perPass, styleOf } from './pass.ts';
import { declaredRole, isInput, isSetField, isTextField } from './roles.ts';
import { isEditor, textOf } from './text.ts';
import { lineage } from './tree.ts';

const SECRET_AUTOCOMPLETE = /\b(current-password|new-password|one-time-code|cc-number|cc-csc)\b/;
const SECRET_WORDS = new RegExp(
  [
    String.raw`\b(pass ?(word|wd|code|phrase)|pwd|pin(?! ?code)|cv[vc]2?|csc|t?otp|2fa|mfa|passwort|mot de passe|contraseña)\b`,
    String.raw`\b(card|cc) ?(number|num|no|code)\b|\b(credit|debit) ?card$`,
    String.raw`\b(security|verification|authenticat\w+|auth|sms|one.?time|two.?factor|\d.digit) ?code\b`,
    '密码|密碼|验证码|驗證碼|卡号|卡號|安全码|パスワード|비밀번호',
  ].join('|'),
  'i',
);

/** Once secret, always secret: a revealed password is a text field. */
const secretFields = new WeakSet<Element>();

export function markSecret(field: Element): void {
  secretFields.add(field);
}

/** The one-character boxes that together take one code, if this is one of them. */
export const boxesWith = perPass((field: Element): HTMLInputElement[] => {
  const isBox = (input: Element): boolean =>
    isTextField(input) && (input.maxLength === 1 || (input.getAttribute('size') === '1' && boxOf(input).width < 80));
  if (!isBox(field)) return [];
  for (const group of Array.from(lineage(field)).slice(1, 4)) {
    const boxes = Array.from(group.querySelectorAll('input')).filter(isBox);
    if (boxes.length >= 3) return boxes;
  }
  return [];
});

function looksSecret(field: HTMLInputElement | HTMLTextAreaElement): boolean {
  // Combo boxes claim to be new passwords, as that is the one value which turns Chrome's own suggestions off.
  const autocomplete = field.role === 'combobox' ? '' : (field.getAttribute('autocomplete') ?? '');
  if (field.type === 'password' || SECRET_AUTOCOMPLETE.test(autocomplete)) return true;
  const identifiers = [field.name, field.id].map((name) =>
    name.replace(/([a-z])([A-Z])/g, '$1 $2').replace(/[\W_]+/g, ' '),
  );
  if ([labelOf(field, 'textbox'), field.placeholder, ...identifiers].some((name) => SECRET_WORDS.test(name)))
    return true;
  return /disc|circle|square/.test(styleOf(field).getPropertyValue('-webkit-text-security'));
}

function isCodeGroup(boxes: HTMLInputElement[]): boolean {
  const around = Array.from(lineage(boxes[0] ?? null))
    .slice(1, 4)
    .filter((group) => group !== document.body);
  return (
    boxes.some(looksSecret) ||
    around.some((group) => SECRET_WORDS.test(group.ariaLabel ?? textOf(group, { limit: 200 })))
  );
}

export function isSecret(field: Element): boolean {
  if (secretFields.has(field)) return true;
  if (!isTextField(field) || !(looksSecret(field) || isCodeGroup(boxesWith(field)))) return false;
  markSecret(field);
  return true;
}

/** Everything that a field holds, secret or not. */
export function heldText(field: Element): string {
  if (isInput(field, 'checkbox', 'radio')) return field.checked ? 'checked' : 'not checked';
  if (isInput(field, 'file')) return Array.from(field.files ?? [], (file) => file.name).join(', ');
  if (isTextField(field) || isSetField(field)) return field.value;
  if (field instanceof HTMLSelectElement) return Array.from(field.selectedOptions, (option) => option.label).join(', ');
  return isEditor(field) ? editorText(field as HTMLElement) : '';
}

/** Editors draw their placeholder inside the editable area. */
function editorText(editor: HTMLElement): string {
  const placeholder = editor.querySelector<HTMLElement>(
    '[contenteditable=false][aria-hidden=true], [data-slate-placeholder]',
  );
  const text = editor.innerText;
  return placeholder?.innerText.trim() === text.trim() ? '' : text;
}

/** A custom select keeps its input empty and draws the choice beside it. */
function drawnChoice(input: Element): string {
  for (const wrapper of shellsOf(input)) {
    if (wrapper.localName === 'label' || wrapper.querySelector('label')) break;
    const text = textOf(wrapper, { limit: 120, skip: (inner) => inner.matches('button, [role=listbox]') });
    if (text && styleOf(wrapper).position !== 'static') return text;
  }
  return '';
}

export function valueOf(element: Element): string {
  if (isInput(element, 'checkbox', 'radio')) return '';
  const role = declaredRole(element);
  const held = heldText(element) || element.ariaValueText || element.ariaValueNow;
  if (held) return held;
  if (element.matches('input')) return role === 'combobox' ? drawnChoice(element) : '';
  return (role === 'combobox' || role === 'textbox') && !isEditor(element) ? textOf(element, { limit: 200 }) : '';
}

const ARIA_STATES: [string, RowState, RowState][] = [
  ['aria-checked', 'checked', 'not checked'],
  ['aria-selected', 'selected', 'not selected'],
  ['aria-expanded', 'expanded', 'collapsed'],
  ['aria-pressed', 'pressed', 'not pressed'],
];

export function statesOf(element: Element): RowState[] {
  const states: RowState[] = [];
  const native = isInput(element, 'checkbox', 'radio');
  if (native) states.push(element.indeterminate ? 'partly checked' : element.checked ? 'checked' : 'not checked');
  if (element.localName === 'summary')
    states.push(element.parentElement?.hasAttribute('open') ? 'expanded' : 'collapsed');
  for (const [attribute, yes, no] of ARIA_STATES.slice(native ? 1 : 0)) {
    const value = element.getAttribute(attribute);
    if (value === 'true' || value === 'false') states.push(value === 'true' ? yes : no);
    else if (value === 'mixed') states.push('partly checked');
  }
  if (isSecret(element)) states.push(heldText(element) ? 'filled' : 'empty');
  if (element.ariaInvalid === 'true') states.push('invalid');
  return states;
}

export const optionLabels = perPass((select: HTMLSelectElement) =>
  Array.from(select.options, (option) => oneLine(option.label, 120)),
);

export function canChoose(option: HTMLOptionElement): boolean {
  return !option.matches(':disabled') && !option.hidden;
}
