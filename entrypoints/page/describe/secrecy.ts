// Which fields hold secrets: passwords, card numbers, card codes and one-time codes.
import { labelOf } from './naming.ts';
import { boxOf, perPass, styleOf } from '../dom/pass.ts';
import { isTextField } from './roles.ts';
import { isEditor, textOf } from '../dom/text.ts';
import { lineage } from '../dom/tree.ts';

type TextField = HTMLInputElement | HTMLTextAreaElement;

const SECRET_AUTOCOMPLETE = /\b(current-password|new-password|one-time-code|cc-number|cc-csc)\b/;
const SECRET_WORDS = new RegExp(
  [
    String.raw`pass ?(word|wd|code|phrase)|passwort|kennwort|mot de passe|contraseña|senha|пароль`,
    String.raw`\b(pwd|cv[vc]|csc|t?otp|2 ?fa|mfa)\b|\bpin( (number|no))?\W*$`,
    String.raw`(card|\bcc) ?(number|num|no|code)\b|\b(credit|debit) ?card\W*$`,
    String.raw`kartennummer|prüfnummer|numéro de (la )?carte|cryptogramme|número de (la )?tarjeta|número do cartão`,
    String.raw`\b(security|verification|authenticat\w+|auth|sms|one.?time|two.?factor|\d.digit) ?code\b`,
    '密码|密碼|验证码|驗證碼|卡号|卡號|安全码|パスワード|カード番号|비밀번호',
  ].join('|'),
  'i',
);

/** A field that is about secrets, and holds none. */
const ABOUT_SECRETS = /\b(search|hint|reminder|question|policy)\b/i;

/** The leading digits and lengths of the large card networks. */
const CARD_NUMBER = /^(4\d{15}|(5[1-5]|2[2-7]|35)\d{14}|3[47]\d{13}|6\d{15,18})$/;

const MAX_PART_WIDTH = 100;

/** Once secret, always secret: a revealed password is a text field. */
const secretFields = new WeakSet<Element>();

/** Some pages reveal a password by putting it into a new field. */
const secretValues = new Set<string>();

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
    const boxes = Array.from(group.querySelectorAll('input')).filter(isBox);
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
    if (wrapper.getElementsByTagName('input')[1]) break;
    const text = textOf(wrapper, { limit: 80 });
    if (text) return text.endsWith('…') ? '' : text;
  }
  return '';
}

function looksSecret(field: TextField): boolean {
  // Combo boxes claim to be new passwords, as that is the one value which turns Chrome's own suggestions off.
  const autocomplete = field.role === 'combobox' ? '' : (field.getAttribute('autocomplete') ?? '');
  if (field.type === 'password' || SECRET_AUTOCOMPLETE.test(autocomplete)) return true;
  if (secretValues.has(field.value) || isCardNumber(field.value)) return true;

  const label = labelOf(field, 'textbox');
  const identifiers = [field.name, field.id].map((name) =>
    name.replace(/([a-z])([A-Z])/g, '$1 $2').replace(/[\W_]+|(?<=\D)\d+$/g, ' '),
  );
  const names = [label, field.placeholder, ...identifiers, label === field.placeholder ? captionOf(field) : ''];
  if (field.type !== 'search' && names.some((name) => SECRET_WORDS.test(name) && !ABOUT_SECRETS.test(name))) {
    return true;
  }
  return /disc|circle|square/.test(styleOf(field).getPropertyValue('-webkit-text-security'));
}

/** One of several short boxes that take a code or a card number together, and are named together. */
function isPartOfSecret(field: TextField): boolean {
  const isNamed = (group: Element): boolean => {
    const name = group.ariaLabel ?? textOf(group, { limit: 200 });
    const isShort = boxesWith(field).length > 0 || name.length < 60;
    return isShort && group.getElementsByTagName('input')[2] !== undefined && SECRET_WORDS.test(name);
  };
  const isSmall = field.maxLength > 0 ? field.maxLength <= 4 : boxOf(field).width <= MAX_PART_WIDTH;
  return isSmall && (boxesWith(field).some(looksSecret) || wrappersOf(field).some(isNamed));
}

const isSecretField = perPass((field: TextField): boolean => {
  if (!secretFields.has(field) && !looksSecret(field) && !isPartOfSecret(field)) return false;
  markSecret(field);
  if (field.type === 'password' && field.value.length > 3) secretValues.add(field.value);
  return true;
});

export function isSecret(element: Element): boolean {
  if (isTextField(element)) return isSecretField(element) || secretFields.has(element);
  return secretFields.has(element) || (isEditor(element) && SECRET_WORDS.test(labelOf(element, 'textbox')));
}
