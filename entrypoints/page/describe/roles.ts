// Which elements say of themselves, by tag or ARIA role, that they are controls.
import { boxOf, classOf, cursorOf, perPass } from '../dom/pass.ts';
import { isEditor } from '../dom/text.ts';
import { matches } from '../dom/tree.ts';

const ARIA_CONTROLS = new Set(
  'button link checkbox radio switch tab menuitem menuitemradio menuitemcheckbox option treeitem gridcell combobox textbox searchbox spinbutton slider'.split(
    ' ',
  ),
);

const INPUT_ROLES: Record<string, string> = {
  button: 'button',
  submit: 'button',
  reset: 'button',
  image: 'button',
  checkbox: 'checkbox',
  radio: 'radio',
  range: 'slider',
  number: 'spinbutton',
  search: 'searchbox',
  file: 'file',
  color: 'color',
  date: 'date',
  time: 'time',
  'datetime-local': 'datetime',
  month: 'month',
  week: 'week',
};

/** Inputs whose value is set in its standard form, since their keyboard use depends on the locale. */
const SET_TYPES = new Set(['range', 'color', 'date', 'time', 'datetime-local', 'month', 'week']);
const TEXT_TYPES = new Set(['text', 'search', 'email', 'url', 'tel', 'password', 'number']);

/** The handle of a slider from before ARIA, as jQuery UI makes it. */
function isHandle(element: Element): boolean {
  return /slider[-_]+(handle|thumb)($|\s)/.test(classOf(element)) && element.hasAttribute('tabindex');
}

export const declaredRole = perPass((element: Element): string | undefined => {
  const aria = element.getAttribute('role')?.trim().split(' ')[0];
  if (aria && ARIA_CONTROLS.has(aria)) return aria;
  switch (element.localName) {
    case 'audio':
    case 'video':
      return element.hasAttribute('controls') ? element.localName : undefined;
    case 'a':
    case 'area':
      return element.hasAttribute('href') || element.hasAttribute('xlink:href') ? 'link' : undefined;
    case 'button':
    case 'summary':
      return 'button';
    case 'select':
      return (element as HTMLSelectElement).multiple ? 'listbox' : 'combobox';
    case 'textarea':
      return 'textbox';
    case 'input': {
      const { type } = element as HTMLInputElement;
      return type === 'hidden' ? undefined : (INPUT_ROLES[type] ?? 'textbox');
    }
    default:
      if (isHandle(element)) return 'slider';
      return isEditor(element) && (element === document.body || !element.parentElement?.isContentEditable)
        ? 'textbox'
        : undefined;
  }
});

export function isInput(element: Element, ...types: string[]): element is HTMLInputElement {
  return element instanceof HTMLInputElement && types.includes(element.type);
}

/** An input that pages often hide, and draw by its label. */
export function takesLabel(element: Element): boolean {
  return isInput(element, 'checkbox', 'radio', 'file');
}

export function isTextField(element: Element): element is HTMLInputElement | HTMLTextAreaElement {
  return (
    element instanceof HTMLTextAreaElement || (element instanceof HTMLInputElement && TEXT_TYPES.has(element.type))
  );
}

export function isSetField(element: Element): element is HTMLInputElement {
  return element instanceof HTMLInputElement && SET_TYPES.has(element.type);
}

/** It holds a value, so its label is not its content. */
export function isField(element: Element): boolean {
  if (element instanceof HTMLInputElement) return INPUT_ROLES[element.type] !== 'button';
  return /^(textbox|searchbox|combobox|listbox|spinbutton|slider)$/.test(declaredRole(element) ?? '');
}

export function takesText(element: Element): boolean {
  if (element.ariaReadOnly === 'true') return false;
  if (isTextField(element) || isSetField(element)) return !element.readOnly;
  return isEditor(element) || Boolean(Reflect.get(element, 'editContext'));
}

/** The menu or list that a control opens, where that lies inside the control. */
export function popupIn(control: Element): Element | undefined {
  if (!control.firstElementChild || !control.matches('[aria-haspopup], [role=combobox]')) return undefined;
  const id = CSS.escape(control.getAttribute('aria-controls') ?? '');
  const lists = control.querySelectorAll(`[role=listbox], [role=menu], [id="${id}"]:not([id=""])`);
  return Array.from(lists).find((list) => !listsChosen(list, control));
}

/** Some selects draw what has been chosen as a second list, on their face. */
export function listsChosen(list: Element, face: Element): boolean {
  if (list.role !== 'listbox' || list.querySelector('[role=option]:not([aria-selected=true])')) return false;
  const isOnFace = boxOf(list).top >= boxOf(face).top && boxOf(list).bottom <= boxOf(face).bottom;
  return isOnFace && face.querySelectorAll('[role=listbox]').length > 1;
}

/** A class alone may speak of something else, such as a switch that is off, so the cursor must agree. */
function looksDisabled(element: Element): boolean {
  if (!/(^|[\s_-])disabled($|\s)/.test(classOf(element))) return false;
  return cursorOf(element) === 'not-allowed' || (element.localName === 'a' && cursorOf(element) === 'default');
}

export function isDisabled(element: Element): boolean {
  return matches(element, ':disabled, [aria-disabled="true"], [aria-disabled="true"] *') || looksDisabled(element);
}
