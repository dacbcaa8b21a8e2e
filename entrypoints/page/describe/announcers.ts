// The parts of a page that announce things: live regions, toasts, and the messages beside a field.
import { boxOf, perPass, styleOf } from '../dom/pass.ts';
import { childrenOf, closest, holdsMoreThan, matches, parentOf } from '../dom/tree.ts';

const URGENT = '[role=alert], [aria-live=assertive]';
const LIVE = `${URGENT}, [role=status], [aria-live=polite]`;

/** Where a server puts its answer to a form, in the page that follows. */
export const FLASH =
  '[role=alert], .flash, .flash-message, .flash-error, .flash-notice, .alert-danger, .alert-success, .errornote, .messagelist';

/** These run on by themselves. */
const RUNNING = '[role=log], [role=timer], [role=marquee], [role=progressbar]';

const TOAST_NAME = /toast|snack|notif|noty|notice|flash|message|msg|alert/i;
const ERROR_NAME = /error|invalid|danger/i;
const NO_TOAST = /tooltip|popover|popper|dropdown|menu|drawer/i;
const DIALOG_NAME = /modal|dialog/i;

const FIELD = 'input:not([type=hidden]), select, textarea, [role=combobox], [role=textbox]';

/** A toast is a few lines high, and a field's message lies a few boxes from it. */
const MAX_TOAST_HEIGHT = 200;
const MAX_FIELD_DEPTH = 4;

/** A subtree with more elements is a new view, and is searched without entering its shadow roots. */
const SMALL_TREE = 50;

/** `urgent` and `polite` are what ARIA says. A `toast` or an `error` is known by its name and its place. */
export type Voice = 'urgent' | 'polite' | 'toast' | 'error';

const nameOf = (element: Element): string =>
  `${element.getAttribute('class') ?? ''} ${element.getAttribute('id') ?? ''}`;

/** Elements that a field has named as its message while it was invalid. */
const fieldOfMessage = new WeakMap<Element, Element>();

export function messagesOf(field: Element): Element[] {
  const root = field.getRootNode() as Document | ShadowRoot;
  const ids = field.getAttribute('aria-errormessage') ?? field.getAttribute('aria-describedby') ?? '';
  const messages = ids.split(/\s+/).flatMap((id) => root.getElementById(id) ?? []);
  for (const message of messages) fieldOfMessage.set(message, field);
  return messages;
}

/** By its markup alone, since this is asked at every change of the page, and a style would make it lay itself out. */
export function mayAnnounce(element: Element): boolean {
  const name = nameOf(element);
  return TOAST_NAME.test(name) || ERROR_NAME.test(name) || matches(element, LIVE) || fieldOfMessage.has(element);
}

/** An application that fills the window and never scrolls need not fix its toasts. */
function isLayer(element: Element): boolean {
  const { position } = styleOf(element);
  if (position !== 'absolute' || !/toast|snack|notif/i.test(nameOf(element))) return position === 'fixed';
  const anchor = (element as HTMLElement).offsetParent;
  return anchor === document.body || (anchor instanceof Element && boxOf(anchor).height >= innerHeight - 1);
}

export const floats = (element: Element): boolean => closest(element, isLayer) !== undefined;

/** The one field, or group of choices, in the smallest box around the message that holds any. */
export function fieldOf(message: Element): Element | undefined {
  const named = fieldOfMessage.get(message);
  if (named) return named;
  let around = parentOf(message);
  for (
    let depth = 0;
    around && around !== document.body && depth < MAX_FIELD_DEPTH;
    depth++, around = parentOf(around)
  ) {
    const [first, ...others] = around.querySelectorAll(FIELD);
    if (!first) continue;
    const before = message.previousElementSibling;
    if (depth === 0 && before && matches(before, FIELD)) return before;
    const name = first.getAttribute('name');
    const isAlone = others.every((other) => first.contains(other) || (name && other.getAttribute('name') === name));
    return isAlone && around.localName !== 'form' ? first : undefined;
  }
  return undefined;
}

/** Inside a select, a live region reads out the option under the cursor, which its row shows. */
export function echoesList(region: Element): boolean {
  const widget = parentOf(region);
  if (!widget || region.role === 'alert' || boxOf(region).width > 1) return false;
  const list = widget.querySelector('[role=combobox], [role=listbox], [role=tree]');
  return (
    list !== null &&
    widget !== document.body &&
    widget.querySelectorAll(FIELD).length <= 1 &&
    !widget.querySelector('button, a[href]')
  );
}

function isToast(element: Element): boolean {
  const name = nameOf(element);
  const isNamed = TOAST_NAME.test(name);
  if (element.closest('button')) return false;
  if (!isNamed && (element.role || element.querySelector('a, button'))) return false;
  if (isNamed ? !floats(element) : element.parentElement !== document.body || styleOf(element).position !== 'fixed') {
    return false;
  }
  // The messages of a chat or a dialog float too, in a box that has a field or is far taller.
  const layer = closest(element, isLayer) ?? element;
  const isStack = TOAST_NAME.test(nameOf(layer)) || boxOf(layer).height <= MAX_TOAST_HEIGHT;
  // One library's toast is a kind of its dialog, with nothing to answer it by.
  const isDialog =
    DIALOG_NAME.test(name) && (!isNamed || layer !== element || layer.querySelector('a, button') !== null);
  return isStack && !isDialog && !NO_TOAST.test(name) && !layer.querySelector(FIELD);
}

export const voiceOf = perPass((element: Element): Voice | undefined => {
  if (closest(element, (above) => matches(above, RUNNING)) && !matches(element, URGENT)) {
    // Some libraries call their stack of toasts a log.
    return /toast|snack/i.test(nameOf(element)) && isToast(element) ? 'toast' : undefined;
  }
  if (matches(element, LIVE)) return matches(element, URGENT) ? 'urgent' : 'polite';
  if (fieldOfMessage.has(element)) return fieldOfMessage.get(element)?.ariaInvalid === 'true' ? 'error' : undefined;
  const isMessage =
    ERROR_NAME.test(nameOf(element)) &&
    !matches(element, `${FIELD}, a, button`) &&
    !element.querySelector(`${FIELD}, button`);
  if (isMessage && (element.closest('form') || fieldOf(element))) return 'error';
  return isToast(element) || matches(element, FLASH) ? 'toast' : undefined;
});

/** The nearest element, from this one up, that has a voice. */
export const announcerAround: (element: Element) => Element | undefined = perPass((element: Element) => {
  if (mayAnnounce(element) && voiceOf(element)) return element;
  // The words on a toast's button are no part of its message.
  const parent = element.localName === 'button' ? null : parentOf(element);
  return parent ? announcerAround(parent) : undefined;
});

export function isSmallTree(element: Element): boolean {
  return !holdsMoreThan(element, SMALL_TREE);
}

/** The element and those in it that may announce. */
export function candidatesIn(root: Element): Element[] {
  if (isSmallTree(root)) {
    const inner = childrenOf(root).flatMap((child) => (child instanceof Element ? candidatesIn(child) : []));
    return mayAnnounce(root) ? [root, ...inner] : inner;
  }
  const names = [TOAST_NAME, ERROR_NAME].flatMap(({ source }) => source.split('|'));
  const named = names.map((name) => `[class*=${name} i], [id*=${name} i]`);
  return [...(mayAnnounce(root) ? [root] : []), ...root.querySelectorAll(`${LIVE}, ${named.join()}`)];
}
