import browser from 'webextension-polyfill';
import { POPUP_PORT, type Status } from '../../shared/popup.ts';
import { type Send, t, translate } from './dom.ts';
import { header, problem } from './header.ts';
import { requests } from './requests.ts';
import { sessions } from './sessions.ts';
import { profile, siteList } from './settings.ts';
import { shareSection } from './share.ts';

const RECONNECT_MS = 200;

let port: browser.Runtime.Port | undefined;
const send: Send = (command) => port?.postMessage(command);

// A press changes its button or moves the next entry under the pointer, so its repeat would undo it or hit another.
function ignoreRepeat(event: Event): void {
  if (!(event.target as Element).closest('button')) return;
  event.preventDefault();
  event.stopPropagation();
}
addEventListener('click', (event) => event.detail > 1 && ignoreRepeat(event), true);
addEventListener('keydown', (event) => event.repeat && event.key === 'Enter' && ignoreRepeat(event), true);

document.documentElement.lang = t('language');
translate(document);
const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
const parts = [header, problem, requests, sessions, shareSection(tab), siteList('allow'), siteList('block'), profile];
const updates = parts.map((part) => part(send));

/** Connecting also wakes a worker that Chrome has stopped. */
function connect(): void {
  port = browser.runtime.connect({ name: POPUP_PORT });
  port.onMessage.addListener((status) => {
    for (const update of updates) update(status as Status);
    document.body.hidden = false;
  });
  port.onDisconnect.addListener(() => {
    port = undefined;
    setTimeout(connect, RECONNECT_MS);
  });
}
connect();
