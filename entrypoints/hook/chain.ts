// Follows cause and effect from an input through the page's callbacks, and keeps count of those that are still to come.
import { HOOK_EVENTS } from '../../shared/hook-events.ts';
import { WORK_EVENTS } from '../../shared/hook-work.ts';
import { listen } from '../../shared/window-events.ts';
import { dispatchEvent, Event, now, queueMicrotask, Reflect } from './builtins.ts';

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
  'wheel',
  'touchstart',
  'touchmove',
  'touchend',
  'paste',
  'compositionend',
  'focusout',
  'selectionchange',
];

/** Every step waits for what is `soon`. What is `late` is waited for by a step that shows nothing else, and on leaving. */
const owed = new Map<string, 'soon' | 'late'>();
let input: Event | undefined;
/** The input, or the latest callback that it led to: when it ran, and how long its chain had waited by then. */
let link = { at: -Infinity, waited: 0 };
let inCallback = false;
/** The page's next message to itself is a link. */
let messageDue = false;
let linkMessage: Event | undefined;
let messagesLeft = 0;
let lastMessage = 0;

export function noteInput(event: Event): void {
  if (input?.eventPhase) return; // One that a handler of the outer event dispatched.
  input = event;
  link = { at: now(), waited: 0 };
  messagesLeft = MAX_MESSAGES;
}

/** React and others put off their rendering by a message to themselves, and start transitions from there. */
export function isInChain(): boolean {
  const { event } = window;
  if (event?.target instanceof MessagePort && event !== linkMessage) {
    if (messageDue || event.timeStamp - link.at < MAX_GAP_MS) linkMessage = event;
    messageDue = false;
  }
  return inCallback || Boolean(input?.eventPhase) || Boolean(linkMessage?.eventPhase);
}

export function waitedSoFar(): number {
  return link.waited;
}

export function owe(name: string, when: 'soon' | 'late'): void {
  owed.set(name, when);
}

const owes = (when: 'soon' | 'late'): boolean => [...owed.values()].includes(when);

export function settle(name: string): void {
  if (owed.delete(name) && !owes('soon')) dispatchEvent(new Event(HOOK_EVENTS.idle));
}

/** Runs an owed callback as a link of the chain. `after` runs once its microtasks have, in which frameworks render. */
export function runAsLink<T>(name: string, waited: number, callback: () => T, after: () => void): T {
  if (owed.has(name)) [inCallback, link] = [true, { at: now(), waited }];
  try {
    return callback();
  } finally {
    queueMicrotask(() => {
      if (inCallback) link.at = now();
      inCallback = false;
      after();
    });
  }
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
      owe(name, 'soon');
      Reflect.apply(original, port2, [name]);
    },
  });
}

export function followInput(): void {
  for (const type of INPUT_EVENTS) listen(type, noteInput, { capture: true, passive: true });
  listen(HOOK_EVENTS.busy, (probe) => owes('soon') && probe.preventDefault());
  listen(WORK_EVENTS.late, (probe) => owes('late') && probe.preventDefault());
  watchMessages();
}
