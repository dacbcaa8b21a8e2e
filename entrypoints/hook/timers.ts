import { HOOK_EVENTS } from '../../shared/hook-events.ts';

/** Covers the usual debounce. Longer timers hide toasts and end sessions, and nobody waits for those. */
const MAX_DELAY_MS = 500;

/** A timer that keeps setting itself is a clock or a game, so it is followed for this long only. */
const MAX_CHAIN_MS = 1000;

const MAX_GAP_MS = 200;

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

/** Counts the short timers and animation frames that input handlers ask for, so that a step can wait for just those. */
export function watchTimers(): void {
  const now = performance.now.bind(performance);
  const owed = new Set<string>();
  let input: Event | undefined;
  let inputAt = 0;
  /** When the input, or the latest callback that it led to, ran. */
  let lastLinkAt = -Infinity;
  /** Set while an owed callback runs: when the input behind it came. */
  let chainStart: number | undefined;

  function noteInput(event: Event): void {
    if (input?.eventPhase) return; // One that a handler of the outer event dispatched.
    input = event;
    inputAt = now();
    lastLinkAt = inputAt;
  }

  /** React and others put off their rendering by a message to themselves, and start transitions from there. */
  function isAnswerToInput(): boolean {
    const { event } = window;
    const isPutOff = event?.target instanceof MessagePort && event.timeStamp - lastLinkAt < MAX_GAP_MS;
    return Boolean(input?.eventPhase) || isPutOff;
  }

  function settle(name: string): void {
    if (owed.delete(name) && owed.size === 0) dispatchEvent(new Event(HOOK_EVENTS.idle));
  }

  function watch(schedule: 'setTimeout' | 'setInterval' | 'requestAnimationFrame', family: string): void {
    const follow: ProxyHandler<Schedule> = {
      apply(original, self, args: Parameters<Schedule>) {
        const [callback, ...rest] = args;
        const start = chainStart ?? (isAnswerToInput() ? inputAt : undefined);
        const delay = Number(rest[0]) || 0;
        const followed = start !== undefined && delay <= MAX_DELAY_MS && now() + delay - start <= MAX_CHAIN_MS;
        if (!followed || typeof callback !== 'function') return Reflect.apply(original, self, args);

        function run(this: unknown, ...values: unknown[]): unknown {
          if (owed.has(family + id)) [chainStart, lastLinkAt] = [start, now()];
          try {
            return Reflect.apply(callback as () => unknown, this, values);
          } finally {
            // After the callback's own microtasks, in which frameworks render.
            queueMicrotask(() => {
              chainStart = undefined;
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
  watch('setTimeout', 'timer');
  watch('setInterval', 'timer');
  watch('requestAnimationFrame', 'frame');
  watchCancel('clearTimeout', 'timer');
  watchCancel('clearInterval', 'timer');
  watchCancel('cancelAnimationFrame', 'frame');
}
