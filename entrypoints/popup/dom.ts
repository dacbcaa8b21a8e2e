// The little that the popup needs of a framework. Text from pages and clients is only ever set as text.
import browser from 'webextension-polyfill';
import type { Command, Status } from '../../shared/popup.ts';

export type Send = (command: Command) => void;

/** Wires up one part of the popup, and returns what brings it up to date. */
export type Section = (send: Send) => (status: Status) => void;

export interface View<Item> {
  element: HTMLElement;
  update(item: Item): void;
}

export function t(key: string, ...values: (string | number)[]): string {
  return browser.i18n.getMessage(key, values.map(String));
}

export function find<E extends HTMLElement = HTMLElement>(selector: string, root: ParentNode = document): E {
  const element = root.querySelector<E>(selector);
  if (!element) throw new Error(`The popup has no ${selector}.`);
  return element;
}

/** Leaves equal text alone, so that a screen reader does not announce it again. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function translate(root: ParentNode): void {
  for (const element of root.querySelectorAll<HTMLElement>('[data-text], [data-label]')) {
    const { text, label } = element.dataset;
    if (text) element.textContent = t(text);
    if (label) element.ariaLabel = t(label);
  }
}

export function fromTemplate(id: string): DocumentFragment {
  const copy = document.importNode(find<HTMLTemplateElement>(`template#${id}`).content, true);
  translate(copy);
  return copy;
}

export function listItem(templateId: string): HTMLElement {
  return find('li', fromTemplate(templateId));
}

/**
 * Keeps a list in step with items that only come at its end. An element lasts as long as its item: one that was
 * replaced would lose the focus, and a click on Stop that was half made.
 */
export function keyedList<Item>(
  list: HTMLElement,
  keyOf: (item: Item) => string,
  create: (item: Item) => View<Item>,
): (items: Item[]) => void {
  const views = new Map<string, View<Item>>();
  return (items) => {
    const keys = new Set(items.map(keyOf));
    for (const [key, { element }] of views) {
      if (keys.has(key)) continue;
      element.remove();
      views.delete(key);
    }
    for (const item of items) {
      const view = views.get(keyOf(item)) ?? create(item);
      views.set(keyOf(item), view);
      if (!view.element.isConnected) list.append(view.element);
      view.update(item);
    }
  };
}
