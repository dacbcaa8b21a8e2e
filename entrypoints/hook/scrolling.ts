// Follows a step's scroll into what an endless list does about it: its scroll listeners and its observers.
import { WORK_EVENTS } from '../../shared/hook-work.ts';
import { listen } from '../../shared/window-events.ts';
import { now, Reflect } from './builtins.ts';
import { noteInput, owe, runAsLink, settle } from './chain.ts';

/** The page hears of a scroll in its next frame. Anything later is its own doing. */
const HEARD_WITHIN_MS = 200;

let scrolledAt = -Infinity;
let sightings = 0;

const isFresh = (): boolean => now() - scrolledAt < HEARD_WITHIN_MS;

function followed(callback: IntersectionObserverCallback): IntersectionObserverCallback {
  return function (this: unknown, ...args) {
    const run = (): void => Reflect.apply(callback, this, args);
    if (!isFresh()) return run();
    const name = `sighting${++sightings}`;
    owe(name, 'soon');
    runAsLink(name, 0, run, () => settle(name));
  };
}

export function followScrolling(): void {
  listen(WORK_EVENTS.scrolling, () => (scrolledAt = now()));
  listen('scroll', (event) => isFresh() && noteInput(event), { capture: true, passive: true });
  window.IntersectionObserver = new Proxy(IntersectionObserver, {
    construct: (original, [callback, ...rest], target) =>
      Reflect.construct(original, [typeof callback === 'function' ? followed(callback) : callback, ...rest], target),
  });
}
