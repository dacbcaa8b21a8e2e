import './wiring/first-port.ts';
import { defineBackground } from 'wxt/utils/define-background';
import { loadHook } from './tab/debugger.ts';
import { keepBadgeCurrent } from './wiring/badge.ts';
import { keepBridgeConnected } from './wiring/bridge-link.ts';
import { routeBrowserEvents } from './wiring/browser-events.ts';
import { keepUserNotified } from './wiring/notifications.ts';
import { servePopup } from './wiring/popup-link.ts';

export default defineBackground(() => {
  routeBrowserEvents();
  keepBridgeConnected();
  servePopup();
  keepBadgeCurrent();
  keepUserNotified();
  // While the bridge starts, so that the first tab need not wait for it.
  void loadHook();
});
