// The toolbar badge: paused, needs you, or working.
import browser from 'webextension-polyfill';
import { linkState } from './bridge-link.ts';
import { news } from '../base/news.ts';
import { isPaused } from '../consent/pause.ts';
import { allSessions, restored } from '../session/sessions.ts';
import { siteRequests } from '../consent/sites.ts';

/** The texts differ as well as the colours, and the tooltip says each in words. */
const BADGES = {
  badgePaused: { text: 'II', color: '#f5b301', textColor: '#1b1b1f' },
  badgeAsking: { text: '?', color: '#d92d20', textColor: '#ffffff' },
  badgeBroken: { text: '!', color: '#d92d20', textColor: '#ffffff' },
  badgeWorking: { text: 'ON', color: '#2f6bff', textColor: '#ffffff' },
  badgeIdle: { text: '', color: '#2f6bff', textColor: '#ffffff' },
};
type Badge = keyof typeof BADGES;

function wantedBadge(): Badge {
  if (isPaused()) return 'badgePaused';
  if (siteRequests().length > 0 || allSessions().some(({ hold }) => hold)) return 'badgeAsking';
  if (linkState() !== 'connected' && linkState() !== 'connecting') return 'badgeBroken';
  return allSessions().some(({ tabs }) => tabs.size > 0) ? 'badgeWorking' : 'badgeIdle';
}

export function keepBadgeCurrent(): void {
  let shown: Badge | undefined;
  const update = (): void => {
    const badge = wantedBadge();
    if (badge === shown) return;
    shown = badge;
    const { text, color, textColor } = BADGES[badge];
    void browser.action.setBadgeBackgroundColor({ color });
    void chrome.action.setBadgeTextColor({ color: textColor });
    void browser.action.setTitle({ title: browser.i18n.getMessage(badge) });
    void browser.action.setBadgeText({ text });
  };
  void restored().then(() => {
    news.watch(update);
    update();
  });
}
