// Tells what a step has changed in this frame, and when the page has finished answering it.
import { HOOK_EVENTS } from '../../shared/hook-events.ts';
import type { Activity } from '../../shared/page-api.ts';
import { quote } from '../../shared/text.ts';
import { labelOf } from './naming.ts';
import { forgetPass } from './pass.ts';
import { onShadowRoot } from './tree.ts';

const OBSERVED: MutationObserverInit = { subtree: true, childList: true, attributes: true, characterData: true };

/** Changes that the DOM does not record. */
const EFFECT_EVENTS = ['input', 'change', 'toggle', 'close'];

/** A hidden tab draws no frames, so every wait for one has a timer beside it. */
const FRAME_FALLBACK_MS = 50;

/** A page that is still changing this long after its last timer and animation is changing by itself. */
const MAX_CHURN_MS = 600;

const GLIDE_GAP_MS = 100;

/** Animations of anything else only repaint: they do not change what a table holds or where. */
const MOVING_PROPERTY =
  /opacity|transform|translate|scale|rotate|visibility|display|height|width|left|right|top|bottom|margin|padding|grid|flex|clip/i;

interface StepActivity extends Activity {
  active: boolean;
  /** Goes up with each change, to tell whether a wait saw any. */
  ticks: number;
  /** The address changed, and a scroll to an anchor may follow. */
  moved: boolean;
  scrolledAt: number;
  /** Those that were running before the step. */
  animations: Set<Animation>;
}

function newStep(active: boolean, running: Animation[]): StepActivity {
  const nothing = { changed: false, contentChanged: false, downloading: false, moved: false, ticks: 0, scrolledAt: 0 };
  return { ...nothing, active, animations: new Set(running) };
}

const roots = new Set<WeakRef<ShadowRoot>>();
const signals = new EventTarget();
const observer = new MutationObserver(record);

/** Nodes that kept changing between steps, such as clocks. */
const restless = new WeakSet<Node>();
let changedWhileIdle = new WeakSet<Node>();
let step = newStep(false, []);
let watchers = 0;

onShadowRoot((root) => {
  roots.add(new WeakRef(root));
  if (watchers > 0) observer.observe(root, OBSERVED);
});

function liveRoots(): (Document | ShadowRoot)[] {
  for (const root of roots) if (!root.deref()) roots.delete(root);
  return [document, ...Array.from(roots).flatMap((root) => root.deref() ?? [])];
}

function record(mutations: MutationRecord[]): void {
  if (mutations.length === 0) return;
  signals.dispatchEvent(new Event('mutation'));
  if (!step.active) {
    for (const target of new Set(mutations.map((mutation) => mutation.target))) {
      (changedWhileIdle.has(target) ? restless : changedWhileIdle).add(target);
    }
    return;
  }
  const fresh = mutations.filter(({ target }) => !restless.has(target));
  if (fresh.length === 0) return;
  step.ticks++;
  step.changed = true;
  // Frameworks mirror each keystroke into attributes, which says nothing about suggestions.
  step.contentChanged ||= fresh.some(
    ({ type, attributeName }) => type !== 'attributes' || attributeName === 'hidden' || attributeName === 'style',
  );
  signals.dispatchEvent(new Event('change'));
}

export function onMutation(listener: () => void): void {
  signals.addEventListener('mutation', listener);
}

/** For an effect that leaves no trace in the DOM. */
export function noteEffect(): void {
  step.changed = true;
}

function noteInvalid({ target }: Event): void {
  const { validationMessage } = target as HTMLInputElement;
  noteEffect();
  step.invalid ??= `${quote(labelOf(target as Element, 'textbox'), 80)}: ${quote(validationMessage ?? '')}`;
}

function noteMovement(): void {
  step.ticks++;
  step.scrolledAt = performance.now();
}

function noteNavigation(event: Event): void {
  if (typeof Reflect.get(event, 'downloadRequest') === 'string') step.downloading = true;
  step.changed = true;
  step.moved = true;
}

/** Watches until the returned function is called, so that a page which the agent has left pays nothing. */
export function watchActivity(): () => void {
  watchers++;
  for (const root of liveRoots()) observer.observe(root, OBSERVED);
  for (const type of EFFECT_EVENTS) addEventListener(type, noteEffect, true);
  addEventListener('invalid', noteInvalid, true);
  addEventListener('scroll', noteMovement, { capture: true, passive: true });
  (Reflect.get(window, 'navigation') as EventTarget | undefined)?.addEventListener('navigate', noteNavigation);
  return () => {
    if (--watchers === 0) observer.disconnect();
  };
}

function animations(): Animation[] {
  return liveRoots().flatMap((root) => root.getAnimations());
}

export function beginStep(): void {
  record(observer.takeRecords());
  changedWhileIdle = new WeakSet();
  step = newStep(true, animations());
}

function endStep(): void {
  record(observer.takeRecords());
  step.active = false;
}

/** Resolves on the event, or after `ms`. */
function next(target: EventTarget, type: string, ms: number): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      clearTimeout(timer);
      target.removeEventListener(type, done);
      resolve();
    };
    const timer = setTimeout(done, ms);
    target.addEventListener(type, done);
  });
}

/** Lets the tasks that are already queued run. Unlike a timer, it is never throttled. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

export async function nextFrame(): Promise<void> {
  await new Promise((resolve) => {
    requestAnimationFrame(resolve);
    setTimeout(resolve, FRAME_FALLBACK_MS);
  });
  await nextTask();
  forgetPass();
}

export async function parsed(ms: number): Promise<string> {
  if (document.readyState === 'loading') await next(document, 'DOMContentLoaded', ms);
  return document.contentType;
}

function matters(animation: Animation, ms: number): boolean {
  const { effect } = animation;
  if (step.animations.has(animation) || animation.playState !== 'running' || !(effect instanceof KeyframeEffect)) {
    return false;
  }
  if (
    animation.timeline !== document.timeline ||
    Number(effect.getComputedTiming().endTime) - Number(animation.currentTime) > ms
  ) {
    return false;
  }
  // Ripples, ticks and underlines are empty elements or pseudo-elements.
  const { target, pseudoElement } = effect;
  if (
    pseudoElement ||
    !target ||
    !(target.textContent?.trim() || target.querySelector('slot, input, button, iframe'))
  ) {
    return false;
  }
  return effect
    .getKeyframes()
    .some((frame) => Object.keys(frame).some((name) => MOVING_PROPERTY.test(name) && !/^(border|outline)/.test(name)));
}

const timersOwed = (): boolean => !dispatchEvent(new Event(HOOK_EVENTS.busy, { cancelable: true }));

function untilFinished(running: Animation[], ms: number): Promise<unknown> {
  return Promise.race([Promise.allSettled(running.map(({ finished }) => finished)), next(signals, 'never', ms)]);
}

/** Gliding to an anchor, or in a view transition, during which nothing can be hit. */
function isInTransit(): boolean {
  const glides = step.moved && performance.now() - step.scrolledAt < GLIDE_GAP_MS;
  return glides || document.documentElement?.matches(':active-view-transition');
}

export async function quiet({ ms, afterFrame }: { ms: number; afterFrame: boolean }): Promise<Activity> {
  step.active = true;
  const deadline = performance.now() + ms;
  const left = (): number => deadline - performance.now();
  let churnSince = performance.now();
  // The first round costs no frame. Only a page that goes on changing after its handlers is watched frame by frame.
  for (let round = 0; left() > 0; round++) {
    record(observer.takeRecords());
    const { ticks } = step;
    if (round > 0 || step.moved) await nextFrame().then(nextFrame);
    else await (afterFrame ? nextFrame() : nextTask());

    const running = animations().filter((animation) => matters(animation, left()));
    if (timersOwed()) await next(window, HOOK_EVENTS.idle, left());
    else if (running.length > 0) await untilFinished(running, left());
    else if (!isInTransit()) {
      if (step.ticks === ticks || performance.now() - churnSince > MAX_CHURN_MS) break;
      continue;
    }
    churnSince = performance.now();
  }
  endStep();
  const { changed, contentChanged, downloading, invalid } = step;
  step.invalid = '';
  return { changed, contentChanged, downloading, invalid };
}

export async function effect(ms: number): Promise<boolean> {
  step.active = true;
  const { ticks } = step;
  await next(signals, 'change', ms);
  endStep();
  return step.ticks > ticks;
}
