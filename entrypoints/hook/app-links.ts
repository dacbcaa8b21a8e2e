// Keeps the page from starting the user's programs. Chrome would start one, or ask in a prompt that blocks all input.
import { isAppLink } from '../../shared/hook-work.ts';
import { listen } from '../../shared/window-events.ts';
import { Reflect } from './builtins.ts';
import { ask } from './system.ts';

/** A page may try as it loads, before the page script has started. */
const isKeptBack = (url: string): boolean => isAppLink(url) && ask({ kind: 'app', url }) !== false;

export function keepAppsClosed(): void {
  const navigation: Partial<EventTarget> | undefined = Reflect.get(window, 'navigation');
  navigation?.addEventListener?.('navigate', (event) => {
    if (isKeptBack(Reflect.get(event, 'destination').url)) event.preventDefault();
  });
  // A link to another tab or frame is no navigation of this one.
  listen('click', (event) => {
    const link = event.composedPath().find((part) => part instanceof HTMLAnchorElement);
    if (link && !event.defaultPrevented && isKeptBack(link.href)) event.preventDefault();
  });
  window.open = new Proxy(window.open, {
    apply: (original, self, args) => (isKeptBack(String(args[0])) ? null : Reflect.apply(original, self, args)),
  });
}
