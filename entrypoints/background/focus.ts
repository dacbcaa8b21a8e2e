// A tab that a click opens comes to the front, and raises its window. This gives the user back what they had.
import type { Tab } from './tab.ts';

/** How long after an input Chrome lets the page open a tab. */
const ACTIVATION_MS = 5000;

/** One click is three events, which can share one look at the windows. */
const SAME_INPUT_MS = 20;

/** The window manager raises a window some time after Chrome has asked it to. */
const RAISE_MS = 1000;

interface Front {
  windows: chrome.windows.Window[];
  /** The active tab's ID, by window. */
  activeTabs: Map<number, number | undefined>;
}

const beforeInput = new WeakMap<Tab, { at: number; front: Promise<Front> }>();

/** Call just before sending input. Chrome answers an extension's calls in order, so this sees the earlier state. */
export function noteFocus(tab: Tab): void {
  if (sinceInput(tab) < SAME_INPUT_MS) return;
  const front = Promise.all([chrome.windows.getAll(), chrome.tabs.query({ active: true })]).then(([windows, tabs]) => ({
    windows,
    activeTabs: new Map(tabs.map(({ windowId, id }) => [windowId, id])),
  }));
  beforeInput.set(tab, { at: Date.now(), front });
}

/** Whether a tab that this one opens now may be the work of the agent's last input. */
export function hadInputLately(tab: Tab): boolean {
  return sinceInput(tab) < ACTIVATION_MS;
}

function sinceInput(tab: Tab): number {
  return Date.now() - (beforeInput.get(tab)?.at ?? -Infinity);
}

export async function giveFocusBack(opener: Tab, openedId: number): Promise<void> {
  const front = hadInputLately(opener) && (await beforeInput.get(opener)?.front);
  if (!front) return;
  const { windowId, active } = await chrome.tabs.get(openedId);
  const usersTab = front.activeTabs.get(windowId);
  if (active && usersTab !== undefined) await chrome.tabs.update(usersTab, { active: true });

  const before = front.windows.find(({ id }) => id === windowId);
  if (before?.focused) return;
  const onRaised = (raised: number): void => {
    if (raised === windowId) lower(windowId, front).catch(() => {});
  };
  chrome.windows.onFocusChanged.addListener(onRaised);
  setTimeout(() => chrome.windows.onFocusChanged.removeListener(onRaised), RAISE_MS);
  if ((await chrome.windows.get(windowId)).focused) await lower(windowId, front);
}

async function lower(windowId: number, { windows }: Front): Promise<void> {
  const wasMinimized = windows.some(({ id, state }) => id === windowId && state === 'minimized');
  const usersWindow = windows.find(({ focused }) => focused)?.id;
  if (wasMinimized) await chrome.windows.update(windowId, { state: 'minimized' });
  if (usersWindow !== undefined) await chrome.windows.update(usersWindow, { focused: true });
  // The user was in another program. All that an extension can do is to step back.
  else if (!wasMinimized) await chrome.windows.update(windowId, { focused: false });
}
