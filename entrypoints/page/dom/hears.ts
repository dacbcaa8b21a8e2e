import { HOOK_EVENTS } from '../../../shared/hook-events.ts';

/** Asks the hook whether the page's own script listens on this target. */
export function hears(target: EventTarget, probe: keyof typeof HOOK_EVENTS): boolean {
  return !target.dispatchEvent(new Event(HOOK_EVENTS[probe], { cancelable: true }));
}
