import { HOOK_EVENTS } from '../../shared/hook-events.ts';

/** Covers the usual debounce. Longer timers hide toasts and end sessions, and nobody waits for those. */
const MAX_DELAY_MS = 500;

/**
 * A timer that keeps setting itself is a clock or a game, so it is followed for this long only. What counts is the
 * time that it asks to wait, as a busy machine would use up a limit on the clock with one render.
 */
const MAX_CHAIN_MS = 1000;

/** The least that one link of a chain counts for: a frame. */
const MIN_LINK_MS = 16;

/** A message that is sent this soon after a link is taken to come from it, by way of promises. */
const MAX_GAP_MS = 200;

/** A second of React's 5 ms slices. A page that sends more after one input is in a loop of its own. */
const MAX_MESSAGES = 200;

const INPUT_EVENTS = [
  'pointerdown',
  'mousedown',
  'pointerup',
  'mouseup',
  'click',
  'dblclick',
  'contextmenu',
  'mouseover',
  'pointerover',
  'mouseout',
  'pointerout',
  'focusin',
  'keydown',
  'keyup',
  'beforeinput',
  'input',
  'change',
  'submit',
  'dragstart',
  'dragover',
  'drop',
];

type Schedule = (callback: unknown, ...rest: unknown[]) => number;

/** Counts the short timers, animation frames and messages that input handlers ask for, so that a step can wait for just those. */
export function watchTimers(): void {
  const now = performance.now.bind(performance);
  const owed = new Set<string>();
  let input: Event | undefined;
  /** The input, or the latest callback that it led to: when it ran, and how long its chain had waited by then. */
  let link = { at: -Infinity, waited: 0 };
  let inCallback = false;
  /** The page's next message to itself is a link. */
  let messageDue = false;
  let linkMessage: Event | undefined;
  let messagesLeft = 0;
  let lastMessage = 0;

  function noteInput(event: Event): void {
    if (input?.eventPhase) return; // One that a handler of the outer event dispatched.
    input = event;
    link = { at: now(), waited: 0 };
    messagesLeft = MAX_MESSAGES;
  }

  /** React and others put off their rendering by a message to themselves, and start transitions from there. */
  function isInChain(): boolean {
    const { event } = window;
    if (event?.target instanceof MessagePort && event !== linkMessage) {
      if (messageDue || event.timeStamp - link.at < MAX_GAP_MS) linkMessage = event;
      messageDue = false;
    }
    return inCallback || Boolean(input?.eventPhase) || Boolean(linkMessage?.eventPhase);
  }

  /** The end of the page's own handler cannot be seen, so a message is owed until one that is sent behind it arrives. */
  function watchMessages(): void {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => settle(data);
    MessagePort.prototype.postMessage = new Proxy(MessagePort.prototype.postMessage, {
      apply(original, self, args) {
        Reflect.apply(original, self, args);
        if (!(isInChain() || now() - link.at < MAX_GAP_MS) || messagesLeft === 0) return;
        messagesLeft--;
        messageDue = true;
        const name = `message${++lastMessage}`;
        owed.add(name);
        Reflect.apply(original, port2, [name]);
      },
    });
  }

  function settle(name: string): void {
    if (owed.delete(name) && owed.size === 0) dispatchEvent(new Event(HOOK_EVENTS.idle));
  }

  function watch(schedule: 'setTimeout' | 'setInterval' | 'requestAnimationFrame', family: string): void {
    const follow: ProxyHandler<Schedule> = {
      apply(original, self, args: Parameters<Schedule>) {
        const [callback, ...rest] = args;
        const delay = Number(rest[0]) || 0;
        const waited = link.waited + Math.max(delay, MIN_LINK_MS);
        const followed = isInChain() && delay <= MAX_DELAY_MS && waited <= MAX_CHAIN_MS;
        if (!followed || typeof callback !== 'function') return Reflect.apply(original, self, args);

        function run(this: unknown, ...values: unknown[]): unknown {
          if (owed.has(family + id)) [inCallback, link] = [true, { at: now(), waited }];
          try {
            return Reflect.apply(callback as () => unknown, this, values);
          } finally {
            // After the callback's own microtasks, in which frameworks render.
            queueMicrotask(() => {
              if (inCallback) link.at = now();
              inCallback = false;
              settle(family + id);
            });
          }
        }
        const id: number = Reflect.apply(original, self, [run, ...rest]);
        owed.add(family + id);
        return id;
      },
    };
    Reflect.set(window, schedule, new Proxy(window[schedule] as Schedule, follow));
  }

  function watchCancel(cancel: 'clearTimeout' | 'clearInterval' | 'cancelAnimationFrame', family: string): void {
    const forget: ProxyHandler<(id: number) => void> = {
      apply(original, self, args) {
        if (owed.size > 0) settle(family + String(args[0]));
        return Reflect.apply(original, self, args);
      },
    };
    Reflect.set(window, cancel, new Proxy(window[cancel], forget));
  }

  for (const type of INPUT_EVENTS) addEventListener(type, noteInput, { capture: true, passive: true });
  addEventListener(HOOK_EVENTS.busy, (probe) => owed.size > 0 && probe.preventDefault());
  watchMessages();
  watch('setTimeout', 'timer');
  watch('setInterval', 'timer');
  watch('requestAnimationFrame', 'frame');
  watchCancel('clearTimeout', 'timer');
  watchCancel('clearInterval', 'timer');
  watchCancel('cancelAnimationFrame', 'frame');
}
