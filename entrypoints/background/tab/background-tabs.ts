// Chrome brings a link's or a form's new tab to the front, where it would get the user's keystrokes. During a step it is
// opened as a Control-click opens it, in the background. Chrome grants that to a synthetic click only from an extension.
import type { Tab } from './tab.ts';

/** Runs in the page script's world, and so may use nothing from outside itself. */
function divertNewTabs(enabled: boolean): void {
  const world = globalThis as { tabhandDiverting?: AbortController };
  world.tabhandDiverting?.abort();
  if (!enabled) return;
  const { signal } = (world.tabhandDiverting = new AbortController());

  function clickBehind(element: HTMLElement, holder = element): void {
    // In a shadow root, so that the page hears of neither the click nor the submission.
    const host = document.documentElement.appendChild(document.createElement('span'));
    host.hidden = true;
    host.attachShadow({ mode: 'closed' }).append(holder);
    element.dispatchEvent(new MouseEvent('click', { ctrlKey: true, metaKey: navigator.platform.startsWith('Mac') }));
    host.remove();
  }

  function follow(link: Element): void {
    const copy = document.createElement('a');
    for (const name of ['href', 'rel', 'referrerpolicy']) copy.setAttribute(name, link.getAttribute(name) ?? '');
    clickBehind(copy);
  }

  function submit(form: HTMLFormElement, submitter: HTMLElement | null): void {
    const copy = document.createElement('form');
    for (const name of ['action', 'method', 'enctype', 'accept-charset', 'rel']) {
      const value = submitter?.getAttribute(`form${name}`) ?? form.getAttribute(name);
      if (value !== null) copy.setAttribute(name, value);
    }
    const entries = new FormData(form, submitter);
    copy.addEventListener('formdata', ({ formData }) => entries.forEach((value, name) => formData.append(name, value)));
    clickBehind(copy.appendChild(document.createElement('button')), copy);
  }

  /** The page's own handlers come first, as they may cancel the event or change where it leads. */
  function afterHandlers(event: Event, divert: () => void): void {
    for (const node of event.composedPath()) {
      const atEnd = (heard: Event): void => {
        if (heard === event && (node === window || event.cancelBubble) && !event.defaultPrevented) divert();
      };
      node.addEventListener(event.type, atEnd, { signal });
    }
  }

  /** A tab that has a name or an opener is tied to this page, and one in the background cannot be. */
  function opensLooseTab(element: Element, target = element.getAttribute('target')): boolean {
    const named = target ?? document.querySelector('base[target]')?.getAttribute('target');
    return named?.toLowerCase() === '_blank' && !/\bopener\b/i.test(element.getAttribute('rel') ?? '');
  }

  function onClick(event: MouseEvent): void {
    const link = event
      .composedPath()
      .find((node) => node instanceof Element && node.matches(':any-link, button, input'));
    if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) {
      return;
    }
    afterHandlers(event, () => {
      if (!opensLooseTab(link) || link.hasAttribute('download') || !/^https?:/.test(link.href)) return;
      event.preventDefault();
      follow(link);
    });
  }

  function onSubmit(event: SubmitEvent): void {
    const { target: form, submitter } = event;
    afterHandlers(event, () => {
      if (!(form instanceof HTMLFormElement) || form.getAttribute('method') === 'dialog') return;
      if (!opensLooseTab(form, submitter?.getAttribute('formtarget') ?? undefined)) return;
      event.preventDefault();
      submit(form, submitter);
    });
  }

  function onOpen(event: Event): void {
    const [href = '', rel = ''] = String((event as CustomEvent).detail).split(' ');
    if (!/^https?:/.test(href)) return;
    event.preventDefault();
    clickBehind(Object.assign(document.createElement('a'), { href, rel }));
  }

  addEventListener('tabhand-open', onOpen, { signal });
  addEventListener('click', onClick, { capture: true, signal });
  addEventListener('submit', onSubmit, { capture: true, signal });
}

/** Runs in the page's own world. With `noopener`, `open` gives the page nothing that a link would not. */
function offerOpenedTabs(): void {
  const mark = Symbol.for('tabhand-open');
  if (Reflect.get(window, mark)) return;
  Reflect.set(window, mark, true);
  window.open = new Proxy(window.open, {
    apply(original, self, args) {
      const [url, target = '', features = ''] = args.map((arg) => (arg === undefined ? '' : String(arg)));
      const isLoose = url && /^(_blank)?$/i.test(target) && /^([\s,]*no(opener|referrer)[\s,]*)+$/i.test(features);
      const rel = /noreferrer/i.test(features) ? 'noreferrer' : 'noopener';
      const detail = isLoose && `${URL.parse(url, document.baseURI)} ${rel}`;
      const isTaken = detail && !dispatchEvent(new CustomEvent('tabhand-open', { detail, cancelable: true }));
      return isTaken ? null : Reflect.apply(original, self, args);
    },
  });
}

export function keepNewTabsBehind(tab: Tab, enabled: boolean): void {
  if (tab.scope.options.mode !== 'attach') return;
  for (const { documentId } of tab.frames.connected()) {
    const injection = { target: { tabId: tab.id, documentIds: [documentId] }, injectImmediately: true };
    // The document may have gone.
    void Promise.allSettled([
      chrome.scripting.executeScript({ ...injection, func: divertNewTabs, args: [enabled] }),
      enabled && chrome.scripting.executeScript({ ...injection, func: offerOpenedTabs, world: 'MAIN' }),
    ]);
  }
}
