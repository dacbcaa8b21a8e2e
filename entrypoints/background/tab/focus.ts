// A tab that a click opens comes to the front and raises its window, and input raises a window that shows its tab.
// This gives the user back what they had.
import type { Tab } from './tab.ts';

/** How long after an input Chrome lets the page open a tab. */
const ACTIVATION_MS = 5000;

/** One click is three events, which can share one look at the windows. */
const SAME_INPUT_MS = 20;

/** The window manager raises a window some time after Chrome has asked it to. */
const RAISE_MS = 1000;

/** Shorter, as it follows every input, and a user who goes to the window meanwhile is sent back. */
const INPUT_RAISE_MS = 400;

interface Front {
  windows: chrome.windows.Window[];
  /** The active tab's ID, by window. */
  activeTabs: Map<number, number | undefined>;
}

const beforeInput = new WeakMap<Tab, { at: number; front: Promise<Front> }>();

/** The windows that are being kept from the front, by ID. */
const keptBack = new Map<number, { front: Front; until: number }>();

async function lookAtFront(): Promise<Front> {
  const [windows, tabs, popups, last] = await Promise.all([
    chrome.windows.getAll(),
    chrome.tabs.query({ active: true }),
    chrome.runtime.getContexts({ contextTypes: ['POPUP'] }),
    chrome.windows.getLastFocused(),
  ]);
  // While Tabhand's popup has the focus, the window that it hangs from says that it has none.
  for (const each of windows) each.focused ||= popups.length > 0 && each.id === last.id;
  return { windows, activeTabs: new Map(tabs.map(({ windowId, id }) => [windowId, id])) };
}

/** Call just before sending input. Chrome answers an extension's calls in order, so this sees the earlier state. */
export function noteFocus(tab: Tab): void {
  if (sinceInput(tab) < SAME_INPUT_MS) return;
  const front = lookAtFront();
  beforeInput.set(tab, { at: Date.now(), front });
  front
    .then((seen) => {
      const [windowId] = Array.from(seen.activeTabs).find(([, id]) => id === tab.id) ?? [];
      return windowId === undefined ? undefined : keepBack(windowId, seen, INPUT_RAISE_MS);
    })
    .catch(() => {});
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
  await keepBack(windowId, front, RAISE_MS);
}

function frontToRestore(windowId: number): Front | undefined {
  for (const [id, { until }] of keptBack) if (until < Date.now()) keptBack.delete(id);
  return keptBack.get(windowId)?.front;
}

export function onWindowRaised(windowId: number): void {
  const front = frontToRestore(windowId);
  if (front) lower(windowId, front).catch(() => {});
}

async function keepBack(windowId: number, seen: Front, ms: number): Promise<void> {
  // In a run of keys, a look at the windows may fall between the raising by one key and its undoing.
  const front = frontToRestore(windowId) ?? seen;
  if (front.windows.some(({ id, focused }) => id === windowId && focused)) return;
  keptBack.set(windowId, { front, until: Math.max(Date.now() + ms, keptBack.get(windowId)?.until ?? 0) });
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
