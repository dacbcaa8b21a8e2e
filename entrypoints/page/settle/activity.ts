// Tells what a step has changed in this frame, and when the page has finished answering it.
import { HOOK_EVENTS } from '../../../shared/hook-events.ts';
import { WORK_EVENTS } from '../../../shared/hook-work.ts';
import type { Activity } from '../../../shared/page-api.ts';
import { listen } from '../../../shared/window-events.ts';
import { onShadowRoot } from '../dom/tree.ts';
import { next, nextFrame, nextTask } from '../dom/waits.ts';
import { tellWorker } from '../dom/worker.ts';
import { hearAlerts, watchAlerts } from './alerts.ts';
import { affectsTable, untilFinished } from './animations.ts';
import { countFigures, isRestless, noteBeat } from './restless.ts';

const OBSERVED: MutationObserverInit = { subtree: true, childList: true, attributes: true, characterData: true };

/** Changes that the DOM does not record. */
const EFFECT_EVENTS = ['input', 'change', 'toggle', 'close', 'invalid'];

/** A page that is still changing this long after its last timer and animation is changing by itself. */
const MAX_CHURN_MS = 1000;

const GLIDE_GAP_MS = 100;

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
  const nothing = {
    changed: false,
    contentChanged: false,
    downloading: false,
    messages: 0,
    moved: false,
    ticks: 0,
    scrolledAt: 0,
  };
  return { ...nothing, active, animations: new Set(running) };
}

const roots = new Set<WeakRef<ShadowRoot>>();
const signals = new EventTarget();
const observer = new MutationObserver(record);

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
  hearAlerts(mutations);
  const byItself = (node: Node): boolean => !step.active || isRestless(node);
  const fresh = mutations.filter(({ target }) => !byItself(target));
  for (const [target, changes] of Map.groupBy(mutations, (mutation) => mutation.target)) {
    if (!byItself(target)) continue;
    noteBeat(target);
    if (changes.some(({ type }) => type !== 'attributes')) countFigures(target);
  }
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

function noteMessage(): void {
  step.messages++;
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
  for (const type of EFFECT_EVENTS) listen(type, noteEffect, true);
  watchAlerts((alert) => tellWorker({ alert }));
  listen(WORK_EVENTS.message, noteMessage);
  listen('scroll', noteMovement, { capture: true, passive: true });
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

  step = newStep(true, animations());
}

/** From here on, what changes does so by itself. Until then a step may be waiting for a request, between two calls. */
export function endStep(): void {
  record(observer.takeRecords());
  step.active = false;
}

const hookSays = (probe: string): boolean => !dispatchEvent(new Event(probe, { cancelable: true }));
const timersOwed = (): boolean => hookSays(HOOK_EVENTS.busy);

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
    // An animation library's own loop takes up what a handler has asked of it in its next frame.
    if (round > 0 || step.moved || hookSays(WORK_EVENTS.drawing)) await nextFrame().then(nextFrame);
    else await (afterFrame ? nextFrame() : nextTask());

    const running = animations().filter(
      (animation) => !step.animations.has(animation) && affectsTable(animation, left()),
    );
    if (timersOwed()) await next(window, HOOK_EVENTS.idle, left());
    else if (running.length > 0) await untilFinished(running, left());
    else if (!isInTransit()) {
      if (step.ticks === ticks || performance.now() - churnSince > MAX_CHURN_MS) break;
      continue;
    }
    churnSince = performance.now();
  }
  record(observer.takeRecords());
  const { changed, contentChanged, downloading, messages } = step;
  step.messages = 0;
  return { changed, contentChanged, downloading, messages };
}

export async function effect(ms: number): Promise<boolean> {
  step.active = true;
  const { ticks } = step;
  // After an input, Chrome may hold the page's idle callbacks back until it has drawn a frame.
  void nextFrame();
  await next(signals, 'change', ms);
  record(observer.takeRecords());
  return step.ticks > ticks;
}

export function isStepRunning(): boolean {
  return step.active;
}

export async function lateWork(ms: number, untilChange: boolean): Promise<boolean> {
  const isOwed = (): boolean => timersOwed() || hookSays(WORK_EVENTS.late);
  if (!isOwed()) return false;
  step.active = true;
  const [{ ticks }, deadline] = [step, performance.now() + ms];
  while (isOwed() && !(untilChange && step.ticks > ticks) && performance.now() < deadline) {
    const left = deadline - performance.now();
    await Promise.race([next(window, HOOK_EVENTS.idle, left), next(signals, 'change', left)]);
  }
  return true;
}
