import { defineBackground } from 'wxt/utils/define-background';
import { keepBadgeCurrent } from './badge.ts';
import { keepBridgeConnected } from './bridge-link.ts';
import { routeBrowserEvents } from './browser-events.ts';
import { servePopup } from './popup-link.ts';

export default defineBackground(() => {
  routeBrowserEvents();
  keepBridgeConnected();
  servePopup();
  keepBadgeCurrent();
});
