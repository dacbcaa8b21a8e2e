// Watches trusted input as it arrives, before the page does, and stops what would land in the wrong place.
import type { Gesture, Receipt } from '../../shared/page-api.ts';
import { noteEffect, onMutation } from './activity.ts';
import type { Target } from './guards.ts';
import { coverName, relationOf } from './hit-test.ts';
import { lastMomentChange, meaningOf, nameOf } from './meaning.ts';
import { forgetPass } from './pass.ts';
import { declaredRole, isField } from './roles.ts';
import { closest, elementAt, focusedElement, isWithin } from './tree.ts';

/** If the worker stops mid-step, the user's own input must not stay blocked. */
const EXPIRY_MS = 10_000;

const POINTER_EVENTS = [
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
const KEY_EVENTS = ['keydown', 'keypress', 'beforeinput'];

interface Expectation {
  events: string[];
  /** Returns whether the event may go on to the page. */
  judge(event: Event): boolean;
  onMutation?(): void;
  expires: number;
}

let expectation: Expectation | undefined;
let receipt: Receipt = { state: 'none' };
let send: (receipt: Receipt) => void = () => {};

export function sendReceiptsTo(listener: typeof send): void {
  send = listener;
}

function report(next: Receipt): void {
  receipt = next;
  send(next);
}

const ownEvents = new WeakSet<Event>();

/** For an event that the page script plays in place of the debugger. */
export function judgeAsTrusted(event: Event): void {
  ownEvents.add(event);
}

function onInput(event: Event): void {
  if (!expectation?.events.includes(event.type) || performance.now() > expectation.expires) return;
  if (!event.isTrusted && !ownEvents.has(event)) return;
  forgetPass();
  if (receipt.state !== 'stopped' && expectation.judge(event)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

onMutation(() => expectation?.onMutation?.());

export function installVeto(): void {
  for (const type of [...POINTER_EVENTS, ...KEY_EVENTS]) addEventListener(type, onInput, true);
}

function arm(next: Omit<Expectation, 'expires'>): void {
  installVeto(); // document.open() drops a window's listeners.
  receipt = { state: 'none' };
  expectation = { ...next, expires: performance.now() + EXPIRY_MS };
}

export function disarm(): Receipt {
  expectation = undefined;
  return receipt;
}

/** For input that the page script gives itself. The page's handlers may block or end this script before it returns. */
export function reportScriptInput(): void {
  report({ state: 'received' });
}

function stop(reason: string): false {
  report({ state: 'stopped', reason });
  return false;
}

function changeOf({ element, now }: Target): string | undefined {
  if (!element.isConnected) return `${nameOf(now)} left the page at the moment of input.`;
  return lastMomentChange(now, meaningOf(element, now.role));
}

export function expectPointer(target: Target, gesture: Gesture): void {
  const { element, now } = target;
  let press: MouseEvent | undefined;
  /** The target's own handlers answered the press by replacing or covering it, as a menu button does. */
  let answered = false;
  let spoiled = false;

  const hitOf = (event: MouseEvent): Element | null => elementAt(event.clientX, event.clientY);
  const reaches = (hit: Element | null): boolean =>
    hit !== null && ((gesture === 'hover' && isWithin(hit, element)) || relationOf(hit, element) !== 'other');

  function finish(): true {
    if (isField(element)) noteEffect(); // The caret is all that a click in a field need bring.
    report({ state: 'received' });
    expectation = undefined;
    return true;
  }

  function judgePress(event: MouseEvent): boolean {
    const hit = hitOf(event);
    if (press) return !(spoiled ||= !reaches(hit)); // The second press of a double click.
    const fault =
      changeOf(target) ??
      (reaches(hit)
        ? undefined
        : `${nameOf(now)} moved or was covered by ${coverName(hit, element)} at the moment of input.`);
    if (fault) return stop(fault);
    press = event;
    if (gesture === 'press') return finish();
    report({ state: 'pressed' });
    return true;
  }

  function judgeRelease(event: MouseEvent): boolean {
    const hit = hitOf(event);
    if (answered) return reaches(hit) || !closest(hit, (above) => declaredRole(above) && !isWithin(element, above));
    // Only before the release: after it, a change may be the target's own answer.
    if (event.type === 'pointerup' && gesture === 'click') spoiled ||= !reaches(hit) || changeOf(target) !== undefined;
    return !spoiled;
  }

  arm({
    events: gesture === 'hover' ? ['pointermove'] : POINTER_EVENTS.slice(1),
    judge(input) {
      const event = input as MouseEvent;
      if (gesture === 'hover') return !reaches(hitOf(event)) || finish();
      // A page's own earlier listener may have kept the pointer event from us.
      if (event.type === 'pointerdown' || (event.type === 'mousedown' && !press)) return judgePress(event);
      if (!press || spoiled) return !spoiled;
      if (event.type === 'mousedown') press = event;
      if (event.type === 'pointerup' || event.type === 'mouseup') return judgeRelease(event);
      return event.type !== gesture || finish();
    },
    onMutation() {
      if (!press?.eventPhase || answered) return;
      forgetPass();
      answered = !reaches(hitOf(press)) || changeOf(target) !== undefined;
      if (answered) report({ state: 'received' });
    },
  });
}

/** For a frame above the target's: any press that arrives here has missed. */
export function expectNoPointer(): void {
  arm({ events: POINTER_EVENTS.slice(1), judge: () => stop('something moved over its frame at the moment of input.') });
}

/** `fields` may all take keys: the focus hops between the boxes of a code. `onFirst` runs just before the first. */
export function expectKeys(target: Target, fields: () => Element[], onFirst: () => void): void {
  arm({
    events: KEY_EVENTS,
    judge(event) {
      const focused = focusedElement();
      const holdsFocus = (field: Element): boolean =>
        field === focused || (field !== document.body && isWithin(focused, field));
      const inPlace = fields().some(holdsFocus);
      if (receipt.state === 'received') return inPlace;
      const fault = inPlace ? changeOf(target) : `the focus left ${nameOf(target.now)} at the moment of input.`;
      if (fault) return stop(fault);
      if (event instanceof KeyboardEvent && /^(Control|Shift|Alt|Meta)$/.test(event.key)) return true;
      report({ state: 'received' });
      onFirst();
      return true;
    },
  });
}
