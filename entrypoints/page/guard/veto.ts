// Watches trusted input as it arrives, before the page does, and stops what would land in the wrong place.
import type { Point } from '../../../shared/geometry.ts';
import type { PageApi, Receipt } from '../../../shared/page-api.ts';
import { listen } from '../../../shared/window-events.ts';
import { forgetPass } from '../dom/pass.ts';
import { focusedElement, isWithin } from '../dom/tree.ts';
import { tellWorker } from '../dom/worker.ts';
import { onMutation } from '../settle/activity.ts';
import type { Comparison } from './changes.ts';
import { nameOf } from './meaning.ts';
import { changeSince, type Target } from './verify.ts';

/** If the worker stops mid-step, the user's own input must not stay blocked. */
const EXPIRY_MS = 10_000;
const LAST_EVENT_MS = 200;

export const POINTER_EVENTS = [
  'pointermove',
  'pointerdown',
  'mousedown',
  'pointerup',
  'mouseup',
  'click',
  'dblclick',
  'auxclick',
  'contextmenu',
];
const KEY_EVENTS = ['keydown', 'keypress', 'beforeinput', 'paste'];
/** What the browser sends by itself as the pointer arrives and as it presses. They are followed, and never stopped. */
const SIDE_EVENTS = [
  'pointerover',
  'pointerenter',
  'mouseover',
  'mouseenter',
  'mousemove',
  'change',
  'blur',
  'focusout',
  'focus',
  'focusin',
];

interface Expectation {
  events: string[];
  /** Returns whether the event may go on to the page. */
  judge(event: Event): boolean;
  /** `cause` is the trusted event that the page's handlers were answering, if any. */
  onMutation?(cause: Event | undefined): void;
  onSideEvent?(event: Event): void;
  pointerState?: PageApi['pointerState'];
  releasePoint?: PageApi['releasePoint'];
  expires: number;
}

let expectation: Expectation | undefined;
/** The events since the input was expected. */
let dispatched: Event[] = [];
let receipt: Receipt = { state: 'none' };

export function report(next: Receipt): void {
  receipt = next;
  tellWorker({ receipt });
}

const ownEvents = new WeakSet<Event>();

/** For an event that the page script plays in place of the debugger. */
export function judgeAsTrusted(event: Event): void {
  ownEvents.add(event);
}

function onInput(event: Event): void {
  if (!expectation?.events.includes(event.type) || performance.now() > expectation.expires) return;
  if (!event.isTrusted && !ownEvents.has(event)) return;
  dispatched.push(event);
  forgetPass();
  if (receipt.state !== 'stopped' && expectation.judge(event)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onSideEvent(event: Event): void {
  if (!expectation || !event.isTrusted) return;
  dispatched.push(event);
  expectation.onSideEvent?.(event);
}

// An observer hears of a change before the event whose handler made it has ended.
onMutation(() => expectation?.onMutation?.(dispatched.findLast(({ eventPhase }) => eventPhase !== Event.NONE)));

export function installVeto(): void {
  for (const type of [...POINTER_EVENTS, ...KEY_EVENTS]) listen(type, onInput, true);
  listen('wheel', onInput, { capture: true, passive: true });
  for (const type of SIDE_EVENTS) listen(type, onSideEvent, true);
}

export function arm(next: Omit<Expectation, 'expires'>): void {
  receipt = { state: 'none' };
  dispatched = [];
  expectation = { ...next, expires: performance.now() + EXPIRY_MS };
}

export function pointerState(): ReturnType<PageApi['pointerState']> {
  return expectation?.pointerState?.() ?? 'arrived';
}

export function releasePoint(): Point | null {
  return expectation?.releasePoint?.() ?? null;
}

/** For a gesture whose last event may never come. */
export function expireSoon(): void {
  if (expectation) expectation.expires = performance.now() + LAST_EVENT_MS;
}

export function disarm(): Receipt {
  expectation = undefined;
  return receipt;
}

/** For input that the page script gives itself. The page's handlers may block or end this script before it returns. */
export function reportScriptInput(): void {
  report({ state: 'received' });
}

export function stop(reason: string): false {
  report({ state: 'stopped', reason });
  return false;
}

/** The check at the instant of input. */
export function lastChange(target: Target, compare?: Comparison): string | undefined {
  if (!target.element.isConnected) return `${nameOf(target.now)} left the page at the moment of input.`;
  return changeSince(target, compare)?.reason;
}

/** For a frame above the target's: any press that arrives here has missed. */
export function expectNoPointer(): void {
  arm({ events: POINTER_EVENTS.slice(1), judge: () => stop('something moved over its frame at the moment of input.') });
}

/** `fields` may all take keys: the focus hops between the boxes of a code. `onFirst` runs just before the first. */
export function expectKeys(target: Target, fields: () => Element[], onFirst?: () => void): void {
  arm({
    events: KEY_EVENTS,
    judge(event) {
      const focused = focusedElement();
      const holdsFocus = (field: Element): boolean =>
        field === focused || (field !== document.body && isWithin(focused, field));
      const inPlace = fields().some(holdsFocus);
      if (receipt.state === 'received') return inPlace;
      const fault = inPlace ? lastChange(target) : `the focus left ${nameOf(target.now)} at the moment of input.`;
      if (fault) return stop(fault);
      if (event instanceof KeyboardEvent && /^(Control|Shift|Alt|Meta)$/.test(event.key)) return true;
      report({ state: 'received' });
      onFirst?.();
      return true;
    },
  });
}
