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

/** Asks the hook whether the page's own script listens on this target. */
export function hears(target: EventTarget, probe: keyof typeof HOOK_EVENTS): boolean {
  return !target.dispatchEvent(new Event(HOOK_EVENTS[probe], { cancelable: true }));
}

/** Most elements listen for nothing, and one question settles that. */
const isScripted = perPass((element: Element) => element.matches(ANY_HANDLER) || hears(element, 'anything'));

/** By a listener, or by a handler in its markup. */
export function listensFor(element: Element, kind: keyof typeof HANDLERS): boolean {
  return isScripted(element) && (element.matches(HANDLERS[kind]) || hears(element, kind));
}

export const hearsClicks = perPass((element: Element) => listensFor(element, 'clicks'));

/** A framework listens for every event there is at the root of an application. */
export function isAppRoot(element: Element): boolean {
  return listensFor(element, 'wheel') && listensFor(element, 'drops') && listensFor(element, 'touches');
}
