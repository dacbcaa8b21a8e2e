// Keeps an open popup up to date, and does what the user asks for there.
import browser from 'webextension-polyfill';
import { type Command, commandSchema, POPUP_PORT } from '../../../shared/popup.ts';
import { connectToBridge, greetBridge } from './bridge-link.ts';
import { pause, resume, stop } from '../session/controls.ts';
import { news } from '../base/news.ts';
import { renameProfile } from '../consent/profile.ts';
import { liftStop } from '../consent/stops.ts';
import { handBack } from '../session/hold.ts';
import { findSession, restored } from '../session/sessions.ts';
import { share, unshare } from '../session/sharing.ts';
import { answerSite, keepRequests } from '../consent/sites.ts';
import { currentStatus } from './status.ts';

/** Sessions change many times a second, and nobody reads that fast. */
const UPDATE_MS = 60;

export function servePopup(): void {
  browser.runtime.onConnect.addListener((port) => {
    // The page script opens ports too, to wake this worker, and it runs in the processes of web pages.
    if (port.name !== POPUP_PORT || port.sender?.url !== browser.runtime.getURL('popup.html')) return port.disconnect();
    port.onMessage.addListener((message) => void restored().then(() => obey(commandSchema.parse(message))));
    void keepInformed(port);
    // The user may have come here straight from running `tabhand install`.
    connectToBridge();
  });
}

async function keepInformed(port: browser.Runtime.Port): Promise<void> {
  let open = true;
  let stale = true;
  const stopWatching = news.watch(() => (stale = true));
  port.onDisconnect.addListener(() => {
    open = false;
    stopWatching();
  });
  await restored();
  while (open) {
    if (stale) {
      stale = false;
      const status = await currentStatus();
      if (open) port.postMessage(status);
    }
    await new Promise((resolve) => setTimeout(resolve, UPDATE_MS));
  }
}

async function obey(command: Command): Promise<void> {
  if (command.type === 'allowAgain') return liftStop(command.session);
  const name = 'session' in command ? command.session : undefined;
  const session = name === undefined ? undefined : findSession(name);
  // It ended as the user pressed the button.
  if (name !== undefined && !session) return;
  switch (command.type) {
    case 'pause':
      return pause();
    case 'resume':
      return resume();
    case 'stop':
      return session && stop(session);
    case 'handBack':
      return session && handBack(session);
    case 'share':
      return share(command.tab, session);
    case 'unshare':
      return unshare(command.tab);
    case 'allow':
    case 'block':
      return answerSite(command.site, command.type === 'allow');
    case 'forget':
      return answerSite(command.site, undefined);
    case 'dismiss':
      return keepRequests(({ site }) => site !== command.site);
    case 'rename':
      await renameProfile(command.name);
      return greetBridge();
  }
}
