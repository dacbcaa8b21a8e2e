import { HOOK_EVENTS } from '../../../shared/hook-events.ts';
import { perPass } from './pass.ts';

const HANDLERS = {
  clicks: '[onclick], [ondblclick], [onmousedown], [onmouseup], [onpointerdown], [onpointerup]',
  hover: '[onmouseenter], [onmouseover], [onpointerenter]',
  drops: '[ondrop], [ondragover]',
  touches: '[ontouchmove]',
  wheel: '[onwheel]',
};
const ANY_HANDLER = Object.values(HANDLERS).join(', ');

/** Making an event costs as much as sending it, so each is used until it has been cancelled. */
const probes = new Map<string, Event>();

/** Asks the hook whether the page's own script listens on this target. */
export function hears(target: EventTarget, kind: keyof typeof HOOK_EVENTS): boolean {
  let probe = probes.get(kind);
  if (!probe) probes.set(kind, (probe = new Event(HOOK_EVENTS[kind], { cancelable: true })));
  return !target.dispatchEvent(probe) && probes.delete(kind);
}

/** Most elements listen for nothing, and one question settles that. */
export const isScripted = perPass((element: Element) => element.matches(ANY_HANDLER) || hears(element, 'anything'));

/** By a listener, or by a handler in its markup. */
export function listensFor(element: Element, kind: keyof typeof HANDLERS): boolean {
  return isScripted(element) && (element.matches(HANDLERS[kind]) || hears(element, kind));
}

export const hearsClicks = perPass((element: Element) => listensFor(element, 'clicks'));

/** A framework listens for every event there is at the root of an application. */
export function isAppRoot(element: Element): boolean {
  return listensFor(element, 'wheel') && listensFor(element, 'drops') && listensFor(element, 'touches');
}
