// Tells whether an element is dragged by touch alone, as the rows of pages made for phones are.
import { WORK_EVENTS } from '../../shared/hook-work.ts';
import { listen } from '../../shared/window-events.ts';
import { Element, Reflect } from './builtins.ts';

const KINDS: Record<string, 'touch' | 'mouse'> = {
  touchstart: 'touch',
  touchmove: 'touch',
  mousedown: 'mouse',
  pointerdown: 'mouse',
};
/** A listener further up is the application's, for all its parts. */
const MAX_DEPTH = 6;

const listening = { touch: new WeakSet<object>(), mouse: new WeakSet<object>() };

/** React listens at its root, and keeps each element's handlers in a property. */
function listens(element: EventTarget, kind: 'touch' | 'mouse'): boolean {
  const key = Object.keys(element).find((name) => name.startsWith('__reactProps$'));
  const handlers = Object.keys((key && Reflect.get(element, key)) || {}).map((name) => name.toLowerCase());
  const isSet = (type: string): unknown => Reflect.get(element, `on${type}`) ?? handlers.includes(`on${type}`);
  return listening[kind].has(element) || Object.keys(KINDS).some((type) => KINDS[type] === kind && isSet(type));
}

export function markTouchListeners(): void {
  EventTarget.prototype.addEventListener = new Proxy(EventTarget.prototype.addEventListener, {
    apply(original, target, args) {
      if (target instanceof Element && Object.hasOwn(KINDS, args[0])) listening[KINDS[args[0]] ?? 'mouse'].add(target);
      return Reflect.apply(original, target, args);
    },
  });
  listen(
    WORK_EVENTS.touchOnly,
    (probe) => {
      const nearest = probe
        .composedPath()
        .slice(0, MAX_DEPTH)
        .find((part) => listens(part, 'touch') || listens(part, 'mouse'));
      if (nearest && !listens(nearest, 'mouse')) probe.preventDefault();
    },
    true,
  );
}
