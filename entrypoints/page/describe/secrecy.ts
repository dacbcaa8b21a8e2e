// Which fields hold secrets: passwords, card numbers, card codes, one-time codes, keys and tokens.
import { asksForSecret, mentionsSecret } from '../../../shared/secret-names.ts';
import { labelOf } from './naming.ts';
import { boxOf, perPass, styleOf } from '../dom/pass.ts';
import { isTextField } from './roles.ts';
import { isEditor, textOf } from '../dom/text.ts';
import { allIn, holdsMoreThan, lineage } from '../dom/tree.ts';

type TextField = HTMLInputElement | HTMLTextAreaElement;

const SECRET_AUTOCOMPLETE = /\b(current-password|new-password|one-time-code|cc-number|cc-csc)\b/;

/** The prefixes by which the large services mark their keys. */
const KEY = /^(sk[-_]|rk_|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|AIza)[\w-]{20,}$|^-----BEGIN [A-Z ]*PRIVATE KEY/;

/** The leading digits and lengths of the large card networks. */
const CARD_NUMBER = /^(4\d{15}|(5[1-5]|2[2-7]|35)\d{14}|3[47]\d{13}|6\d{15,18})$/;

const MAX_PART_WIDTH = 100;

/** Once secret, always secret: a revealed password is a text field. */
const secretFields = new WeakSet<Element>();

/** Some pages reveal a password by putting it into a new field. */
const secretValues = new Set<string>();

let filledListener = (_field: TextField): void => {};

/** The listener is called whenever a field that holds something is judged secret. */
export function onFilledSecret(listener: typeof filledListener): void {
  filledListener = listener;
}

export function markSecret(field: Element): void {
  secretFields.add(field);
}

function wrappersOf(field: Element): Element[] {
  const wrappers: Element[] = [];
  for (const element of lineage(field)) {
    if (wrappers.length === 3 || element === document.body) break;
    if (element !== field) wrappers.push(element);
  }
  return wrappers;
}

/** The one-character boxes that together take one code, if this is one of them. */
export const boxesWith = perPass((field: Element): HTMLInputElement[] => {
  const isBox = (input: Element): boolean =>
    isTextField(input) && (input.maxLength === 1 || (input.getAttribute('size') === '1' && boxOf(input).width < 80));
  if (!isBox(field)) return [];
  for (const group of [...wrappersOf(field), document.body]) {
    const boxes = allIn<HTMLInputElement>(group, 'input').filter(isBox);
    if (boxes.length >= 3) return boxes;
  }
  return [];
});

function isCardNumber(value: string): boolean {
  const digits = value.length < 30 ? value.replace(/[ -]/g, '') : '';
  if (!CARD_NUMBER.test(digits)) return false;
  const weighted = Array.from(digits)
    .reverse()
    .map((digit, place) => Number(digit) * (1 + (place % 2)));
  return weighted.reduce((sum, part) => sum + (part > 9 ? part - 9 : part), 0) % 10 === 0;
}

/** For a field that no label is tied to: the words of the smallest box that holds it alone. */
function captionOf(field: TextField): string {
  for (const wrapper of wrappersOf(field)) {
    if (holdsMoreThan(wrapper, 1, 'input')) break;
    const text = textOf(wrapper, { limit: 80 });
    if (text) return text.endsWith('…') ? '' : text;
  }
  return '';
}

/** By its own attributes and value, which cost nothing to read. */
export function declaresSecret(field: TextField): boolean {
  // Combo boxes claim to be new passwords, as that is the one value which turns Chrome's own suggestions off.
  const autocomplete = field.role === 'combobox' ? '' : (field.getAttribute('autocomplete') ?? '');
  if (field.type === 'password' || SECRET_AUTOCOMPLETE.test(autocomplete)) return true;
  if (secretValues.has(field.value) || isCardNumber(field.value) || KEY.test(field.value)) return true;
  const identifiers = [field.name, field.id].map((name) =>
    name.replace(/([a-z])([A-Z])/g, '$1 $2').replace(/[\W_]+|(?<=\D)\d+$/g, ' '),
  );
  return field.type !== 'search' && [field.placeholder, ...identifiers].some(asksForSecret);
}

function looksSecret(field: TextField): boolean {
  if (declaresSecret(field)) return true;
  const label = labelOf(field, 'textbox');
  const names = [label, label === field.placeholder ? captionOf(field) : ''];
  if (field.type !== 'search' && names.some(asksForSecret)) return true;
  return /disc|circle|square/.test(styleOf(field).getPropertyValue('-webkit-text-security'));
}

/** One of several short boxes that take a code or a card number together, and are named together. */
function isPartOfSecret(field: TextField): boolean {
  const isNamed = (group: Element): boolean => {
    const name = group.ariaLabel ?? textOf(group, { limit: 200 });
    const isShort = boxesWith(field).length > 0 || name.length < 60;
    return isShort && holdsMoreThan(group, 2, 'input') && mentionsSecret(name);
  };
  const isSmall = field.maxLength > 0 ? field.maxLength <= 4 : boxOf(field).width <= MAX_PART_WIDTH;
  return isSmall && (boxesWith(field).some(looksSecret) || wrappersOf(field).some(isNamed));
}

const isSecretField = perPass((field: TextField): boolean => {
  if (!secretFields.has(field) && !looksSecret(field) && !isPartOfSecret(field)) return false;
  markSecret(field);
  if (field.type === 'password' && field.value.length > 3) secretValues.add(field.value);
  if (field.value) filledListener(field);
  return true;
});

export function isSecret(element: Element): boolean {
  if (isTextField(element)) return isSecretField(element) || secretFields.has(element);
  return secretFields.has(element) || (isEditor(element) && mentionsSecret(labelOf(element, 'textbox')));
}
