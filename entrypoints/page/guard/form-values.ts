// The values that a control would send or act on: those of its form, or of its row.
import { fromTo } from '../../../shared/freshness.ts';
import { quote } from '../../../shared/text.ts';
import { heldText } from '../describe/fields.ts';
import { labelOf } from '../describe/naming.ts';
import { containerOf } from '../describe/owner.ts';
import { perPass } from '../dom/pass.ts';
import { isInput } from '../describe/roles.ts';
import { isSecret } from '../describe/secrecy.ts';
import { isRendered } from '../dom/text.ts';
import { allIn, closest, hasSeenShadowRoots, matches, shadowRootOf } from '../dom/tree.ts';

const FIELDS = 'input:not([type=button], [type=submit]), select, textarea, [contenteditable], [aria-checked]';

/** A whole word in the name of a hidden field that pages renew by themselves, and that says nothing of what is sent. */
const BOOKKEEPING =
  /^([cx]srf(middleware)?(token)?|token|(wp)?nonce|viewstate(generator)?|eventvalidation|(re|h)?captcha|turnstile|challenge|timestamp|utm|fingerprint)$/i;
/** Elements of one form that are searched for shadow roots. Some sites put the whole page in a form. */
const MAX_SEARCHED = 1000;

export interface FieldValue {
  field: WeakRef<Element>;
  value: string;
}

const valueOfField = perPass((field: Element): FieldValue => {
  return { field: new WeakRef(field), value: isInput(field, 'hidden') ? field.value : heldText(field) };
});

function wordsOfName(name: string): string[] {
  return [...name.split(/[^a-z]+/i), ...name.split(/[^a-zA-Z]+|(?<=[a-z])(?=[A-Z])/)];
}

function fieldsIn(root: ParentNode): Element[] {
  const fields = allIn(root, FIELDS);
  if (!hasSeenShadowRoots()) return fields;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
  for (let count = 0; count < MAX_SEARCHED && walker.nextNode(); count++) {
    const element = walker.currentNode as Element;
    const inner = (element.shadowRoot || element.localName.includes('-')) && shadowRootOf(element);
    if (inner) fields.push(...fieldsIn(inner));
  }
  return fields;
}

const valuesIn = perPass((scope: Element): FieldValue[] => {
  const isForm = scope instanceof HTMLFormElement;
  const tied = isForm ? scope.elements : [];
  const counts = (field: Element): boolean => {
    const isToken = (): boolean => wordsOfName(field.getAttribute('name') ?? '').some((word) => BOOKKEEPING.test(word));
    if (isInput(field, 'hidden')) return isForm && !isToken();
    // A captcha keeps its token in a text area that is not drawn.
    if (field.localName === 'textarea' && !isRendered(field) && isToken()) return false;
    // Outside a form, a slider is often a player's position, which moves by itself.
    return matches(field, FIELDS) && (isForm || !isInput(field, 'range'));
  };
  return Array.from(new Set([...tied, ...fieldsIn(scope)]))
    .filter(counts)
    .map(valueOfField);
});

export function valuesAround(element: Element): FieldValue[] {
  const form: unknown = Reflect.get(element, 'form') ?? closest(element, (above) => above instanceof HTMLFormElement);
  const scope = form instanceof HTMLFormElement ? form : containerOf(element);
  if (scope && scope !== document.body) return valuesIn(scope);
  return matches(element, FIELDS) ? [valueOfField(element)] : [];
}

export function valueChange(before: FieldValue[], now: FieldValue[]): string | undefined {
  if (before.length !== now.length) return 'its form has other fields now.';
  const index = now.findIndex(({ value }, place) => value !== before[place]?.value);
  const field = now[index]?.field.deref();
  if (!field) return undefined;
  if (isInput(field, 'hidden')) return `the hidden field ${quote(field.name, 80)} changed.`;
  const name = `the field ${quote(labelOf(field, 'textbox'), 80)}`;
  if (isSecret(field) || isSecret(before[index]?.field.deref() ?? field)) return `${name} changed.`;
  return `${name} changed ${fromTo(before[index]?.value ?? '', now[index]?.value ?? '')}.`;
}
