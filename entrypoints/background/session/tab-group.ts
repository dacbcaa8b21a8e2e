// In the user's browser, the tabs that a session opens sit together in a named group.
import pLimit from 'p-limit';
import type { Tab } from '../tab/tab.ts';
import type { Session } from './session.ts';

/** Not red or yellow, which mean "needs you" and "paused" on the badge. */
export const GROUP_COLORS = ['blue', 'green', 'purple', 'cyan', 'pink', 'orange'] as const;
export type GroupColor = (typeof GROUP_COLORS)[number];

/** Two tabs that open together must not each start a group. */
const oneAtATime = pLimit(1);

export function leastUsedColor(used: GroupColor[]): GroupColor {
  const uses = (color: GroupColor): number => used.filter((other) => other === color).length;
  return GROUP_COLORS.reduce((best, color) => (uses(color) < uses(best) ? color : best));
}

/** Chrome refuses for a pop-up window's tab, and while the user drags a tab. The tab works without a group. */
export function addToGroup(session: Session, tab: Tab): Promise<void> {
  return oneAtATime(() => group(session, tab)).catch(() => {});
}

async function group(session: Session, tab: Tab): Promise<void> {
  await chrome.tabs.update(tab.id, { autoDiscardable: false });
  const { windowId } = await chrome.tabs.get(tab.id);
  if ((await chrome.windows.get(windowId)).type !== 'normal') return;
  // A group ends with its last tab.
  const existing = (await chrome.tabGroups.query({})).find(({ id }) => id === session.groupId);
  const place = existing ? { groupId: existing.id } : { createProperties: { windowId } };
  session.groupId = await chrome.tabs.group({ tabIds: tab.id, ...place });
  tab.grouped = true;
  if (existing) return;
  await chrome.tabGroups.update(session.groupId, { title: `Tabhand · ${session.label}`, color: session.color });
}
