// Tells the user that an agent waits for them. The badge cannot, while the extension is not pinned.
import { news } from '../base/news.ts';
import { isHeadless } from '../consent/profile.ts';
import { siteRequests } from '../consent/sites.ts';
import { handBack } from '../session/hold.ts';
import type { Session } from '../session/session.ts';
import { allSessions, restored } from '../session/sessions.ts';

type Notice = Pick<chrome.notifications.NotificationCreateOptions, 'title' | 'message' | 'buttons'>;

function idOf({ name }: Session): string {
  return `session ${name}`;
}

function wantedNotices(): Map<string, Notice> {
  const notices = new Map<string, Notice>();
  // A notification comes up under the pointer unasked, so approving is left to the popup.
  for (const { site, asker } of siteRequests()) {
    notices.set(`site ${site}`, {
      title: chrome.i18n.getMessage('noticeSite', site),
      message: chrome.i18n.getMessage('noticeAsker', asker),
    });
  }
  for (const session of allSessions()) {
    if (!session.hold?.ask) continue;
    const buttons = [{ title: chrome.i18n.getMessage('handBack') }];
    notices.set(idOf(session), {
      title: chrome.i18n.getMessage('noticeHold', session.label),
      message: session.hold.ask,
      buttons,
    });
  }
  return notices;
}

async function sessionOf(id: string): Promise<Session | undefined> {
  await restored();
  return allSessions().find((session) => idOf(session) === id);
}

/** Goes to the tab that was handed over, or else to the popup. */
async function onClicked(id: string): Promise<void> {
  const tabId = (await sessionOf(id))?.current?.id;
  const tab = tabId === undefined ? undefined : await chrome.tabs.update(tabId, { active: true });
  const windowId = tab?.windowId ?? (await chrome.windows.getLastFocused({ windowTypes: ['normal'] })).id;
  if (windowId !== undefined) await chrome.windows.update(windowId, { focused: true });
  // Chrome refuses until the window has the focus, which some desktops never grant.
  if (!tab) {
    await chrome.action.openPopup({ windowId }).catch(() => chrome.tabs.create({ url: 'popup.html', windowId }));
  }
}

export function keepUserNotified(): void {
  if (isHeadless()) return;
  let shown = new Map<string, Notice>();
  const update = (): void => {
    const wanted = wantedNotices();
    for (const id of shown.keys()) if (!wanted.has(id)) void chrome.notifications.clear(id);
    for (const [id, notice] of wanted) {
      if (shown.get(id)?.message === notice.message) continue;
      void chrome.notifications.create(id, {
        ...notice,
        type: 'basic',
        iconUrl: 'icon/128.png',
        requireInteraction: true,
      });
    }
    shown = wanted;
  };
  void restored().then(() => news.watch(update));
  chrome.notifications.onClicked.addListener(onClicked);
  chrome.notifications.onButtonClicked.addListener(async (id) => {
    const session = await sessionOf(id);
    if (session) handBack(session);
  });
}
