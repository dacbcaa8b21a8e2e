// A page may give a global name its own meaning, as old libraries do with `Event` and `Element`. The hook runs
// inside the page's calls, which would then throw.

/** Taken from their heirs, since in a shared tab the page's scripts have run first. */
export const Node: typeof window.Node = Object.getPrototypeOf(Document);
export const Element: typeof window.Element = Object.getPrototypeOf(HTMLElement);
export const Event: typeof window.Event = Object.getPrototypeOf(UIEvent);

export const { queueMicrotask, Reflect, setTimeout } = window;
export const addEventListener = EventTarget.prototype.addEventListener.bind(window);
export const removeEventListener = EventTarget.prototype.removeEventListener.bind(window);
export const dispatchEvent = EventTarget.prototype.dispatchEvent.bind(window);
export const now = performance.now.bind(performance);
