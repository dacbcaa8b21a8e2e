import { HOOK_EVENTS, PROBE_OF_EVENT } from '../../shared/hook-events.ts';
import { Node, Reflect } from './builtins.ts';
import { noticeTerminal } from './terminals.ts';

/** Makes each element, the document and the window, once it has a listener of interest, answer the matching probe. */
export function markListeners(): void {
  const add = EventTarget.prototype.addEventListener;

  const answer = (probe: Event): void => probe.preventDefault();

  function mark(target: unknown, type: string, listener: unknown): void {
    const probe = PROBE_OF_EVENT.get(type);
    if (!probe || !listener || !(target instanceof Node || target === window)) return;
    add.call(target, probe, answer);
    add.call(target, HOOK_EVENTS.anything, answer);
  }

  EventTarget.prototype.addEventListener = new Proxy(add, {
    apply(original, target, args: Parameters<typeof add>) {
      mark(target ?? window, args[0], args[1]);
      if (args[0] === 'focus') noticeTerminal(target);
      return Reflect.apply(original, target, args);
    },
  });

  // React, too, sets `onclick` on each element that has an onClick prop.
  for (const prototype of [HTMLElement.prototype, SVGElement.prototype, Document.prototype, window]) {
    for (const type of PROBE_OF_EVENT.keys()) {
      const property = Object.getOwnPropertyDescriptor(prototype, `on${type}`);
      if (!property?.set) continue;
      const set = new Proxy(property.set, {
        apply(original, target, args) {
          mark(target ?? window, type, args[0]);
          return Reflect.apply(original, target, args);
        },
      });
      Object.defineProperty(prototype, `on${type}`, { ...property, set });
    }
  }
}
