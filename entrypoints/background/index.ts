import { defineBackground } from 'wxt/utils/define-background';
import { keepBridgeConnected } from './bridge-link.ts';
import { routeBrowserEvents } from './browser-events.ts';

export default defineBackground(() => {
  routeBrowserEvents();
  keepBridgeConnected();
});
