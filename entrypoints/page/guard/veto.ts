// Watches trusted input as it arrives, before the page does, and stops what would land in the wrong place.
import { encloses, hasArea, type Point } from '../../../shared/geometry.ts';
import type { Gesture, PageApi, Receipt } from '../../../shared/page-api.ts';
import { containerOf, surroundings } from '../describe/owner.ts';
import { declaredRole, isField } from '../describe/roles.ts';
import { hearsClicks } from '../describe/scripted.ts';
import { boxOf, forgetPass } from '../dom/pass.ts';
import { closest, elementAt, focusedElement, isWithin } from '../dom/tree.ts';
import { coverName, relationOf } from '../layout/hit-test.ts';
import { noteEffect, onMutation } from '../settle/activity.ts';
import type { Target } from './guards.ts';
import { lastMomentChange, meaningOf, nameOf } from './meaning.ts';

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
  pointerState?: PageApi['pointerState'];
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

export function pointerState(): ReturnType<PageApi['pointerState']> {
  return expectation?.pointerState?.() ?? 'arrived';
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

/** Returns a check for the instant of input. */
function watch({ element, now }: Target): () => string | undefined {
  const [row] = surroundings(element).rows;
  const textNow = (): unknown => row?.textContent;
  const text = textNow();
  return () => {
    if (!element.isConnected) return `${nameOf(now)} left the page at the moment of input.`;
    // Rows hide their date to show their buttons when the pointer comes, and do it by style alone.
    const meaning = meaningOf(element, now.role, now.context.bound !== undefined);
    const isRestyled = text && row?.contains(element) && text === textNow() && containerOf(element) === row;
    return lastMomentChange(isRestyled ? { ...now, context: meaning.context, near: meaning.near } : now, meaning);
  };
}

export function expectPointer(target: Target, point: Point, gesture: Gesture): void {
  const { element, now } = target;
  const change = watch(target);
  let press: MouseEvent | undefined;
  /** The target's own handlers answered the press by replacing or covering it, as a menu button does. */
  let answered = false;
  let spoiled = false;
  let arrived = false;

  const hitOf = (event: MouseEvent): Element | null => elementAt(event.clientX, event.clientY);
  const reaches = (hit: Element | null): boolean =>
    hit !== null && ((gesture === 'hover' && isWithin(hit, element)) || relationOf(hit, element) !== 'other');

  const isOtherControl = (other: Element): unknown =>
    !isWithin(element, other) && (declaredRole(other) || hearsClicks(other));

  const missed = (hit: Element | null): string =>
    `${nameOf(now)} moved or was covered by ${coverName(hit, element)} at the moment of input.`;

  function finish(): true {
    if (isField(element)) noteEffect(); // The caret is all that a click in a field need bring.
    report({ state: 'received' });
    expectation = undefined;
    return true;
  }

  function judgePress(event: MouseEvent): boolean {
    const hit = hitOf(event);
    if (press) return !(spoiled ||= !reaches(hit) || change() !== undefined); // A double click's second press.
    const fault = change() ?? (reaches(hit) ? undefined : missed(hit));
    if (fault) return stop(fault);
    press = event;
    if (gesture === 'press') return finish();
    report({ state: 'pressed' });
    return true;
  }

  function judgeRelease(event: MouseEvent): boolean {
    const hit = hitOf(event);
    if (answered) return reaches(hit) || !closest(hit, isOtherControl);
    // Only before the release: after it, a change may be the target's own answer.
    if (event.type === 'pointerup' && gesture === 'click') spoiled ||= !reaches(hit) || change() !== undefined;
    return !spoiled;
  }

  arm({
    events: gesture === 'hover' ? ['pointermove'] : POINTER_EVENTS,
    pointerState() {
      const hit = elementAt(point.x, point.y);
      if (reaches(hit)) return arrived ? 'arrived' : 'absent';
      return { kind: 'stale', reason: missed(hit) };
    },
    judge(input) {
      const event = input as MouseEvent;
      if (gesture === 'hover') return !reaches(hitOf(event)) || finish();
      if (event.type === 'pointermove') return (arrived = true);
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
      // A target that has only moved, as when the press closes a panel above it, has not answered and gets no click.
      const box = boxOf(element);
      const hasMoved = hasArea(box) && !encloses(box, { left: press.x, right: press.x, top: press.y, bottom: press.y });
      answered = !hasMoved && (!reaches(hitOf(press)) || change() !== undefined);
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
  const change = watch(target);
  arm({
    events: KEY_EVENTS,
    judge(event) {
      const focused = focusedElement();
      const holdsFocus = (field: Element): boolean =>
        field === focused || (field !== document.body && isWithin(focused, field));
      const inPlace = fields().some(holdsFocus);
      if (receipt.state === 'received') return inPlace;
      const fault = inPlace ? change() : `the focus left ${nameOf(target.now)} at the moment of input.`;
      if (fault) return stop(fault);
      if (event instanceof KeyboardEvent && /^(Control|Shift|Alt|Meta)$/.test(event.key)) return true;
      report({ state: 'received' });
      onFirst();
      return true;
    },
  });
}
