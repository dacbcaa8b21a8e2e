// Counts the timers and animation frames that input leads to, so that a step can wait for just those.
import { WORK_EVENTS } from '../../shared/hook-work.ts';
import { SETTLE_MS } from '../../shared/limits.ts';
import { listen } from '../../shared/window-events.ts';
import { now, Reflect } from './builtins.ts';
import { isInChain, owe, runAsLink, settle, waitedSoFar } from './chain.ts';

/** Covers the usual debounce. Longer timers mostly hide toasts, and are waited for only if nothing else happens. */
const MAX_DELAY_MS = 500;
/**
 * A timer that keeps setting itself is a clock or a game, so it is followed for this long only. What counts is the
 * time that it asks to wait, as a busy machine would use up a limit on the clock with one render.
 */
const MAX_CHAIN_MS = 1000;
/** The least that one link of a chain counts for: a frame. */
const MIN_LINK_MS = 16;
/** An interval as short as this drives an animation, and is followed until it is cleared. */
const MAX_ANIMATION_STEP_MS = 50;

type Schedule = (callback: unknown, ...rest: unknown[]) => number;

let lastFrameAskedAt = -Infinity;

function watch(schedule: 'setTimeout' | 'setInterval' | 'requestAnimationFrame', family: string): void {
  const follow: ProxyHandler<Schedule> = {
    apply(original, self, args: Parameters<Schedule>) {
      const [callback, ...rest] = args;
      if (family === 'frame') lastFrameAskedAt = now();
      const delay = Math.max(Number(rest[0]) || 0, MIN_LINK_MS);
      let waited = waitedSoFar() + delay;
      const isSoon = delay <= MAX_DELAY_MS && waited <= MAX_CHAIN_MS;
      // A debounce may set a short timer for what is left of a long one.
      const isLate = waited <= SETTLE_MS && (delay > MAX_DELAY_MS || waitedSoFar() > MAX_CHAIN_MS);
      if (!isInChain() || !(isSoon || isLate) || typeof callback !== 'function') {
        return Reflect.apply(original, self, args);
      }

      const animates = schedule === 'setInterval' && delay <= MAX_ANIMATION_STEP_MS;
      function run(this: unknown, ...values: unknown[]): unknown {
        const after = (): unknown => (animates && (waited += delay) <= MAX_CHAIN_MS) || settle(name);
        return runAsLink(name, waited, () => Reflect.apply(callback as () => unknown, this, values), after);
      }
      const id: number = Reflect.apply(original, self, [run, ...rest]);
      const name = family + id;
      owe(name, isSoon ? 'soon' : 'late');
      return id;
    },
  };
  Reflect.set(window, schedule, new Proxy(window[schedule] as Schedule, follow));
}

function watchCancel(cancel: 'clearTimeout' | 'clearInterval' | 'cancelAnimationFrame', family: string): void {
  const forget: ProxyHandler<(id: number) => void> = {
    apply(original, self, args) {
      settle(family + String(args[0]));
      return Reflect.apply(original, self, args);
    },
  };
  Reflect.set(window, cancel, new Proxy(window[cancel], forget));
}

export function watchTimers(): void {
  listen(WORK_EVENTS.drawing, (probe) => {
    if (now() - lastFrameAskedAt < MAX_ANIMATION_STEP_MS * 2) probe.preventDefault();
  });
  watch('setTimeout', 'timer');
  watch('setInterval', 'timer');
  watch('requestAnimationFrame', 'frame');
  watchCancel('clearTimeout', 'timer');
  watchCancel('clearInterval', 'timer');
  watchCancel('cancelAnimationFrame', 'frame');
}
