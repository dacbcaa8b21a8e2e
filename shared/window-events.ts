// Listeners on the window that last as long as it does. `document.open()` drops them all and keeps the window.
const add = EventTarget.prototype.addEventListener.bind(window);
let lasting: Parameters<typeof add>[] = [];

new MutationObserver(() => lasting.forEach((args) => add(...args))).observe(document, { childList: true });

export function listen<E extends Event>(
  type: string,
  listener: (event: E) => unknown,
  options?: boolean | AddEventListenerOptions,
): void {
  const args: Parameters<typeof add> = [type, listener as EventListener, options];
  lasting = lasting.filter(([otherType, other, how]) => {
    const hasEnded = typeof how === 'object' && how.signal?.aborted;
    return !hasEnded && (otherType !== type || other !== args[1]);
  });
  lasting.push(args);
  add(...args);
}
