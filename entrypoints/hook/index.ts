// Runs in the page's own world, in the agent's tabs only. It does what must come before the page's scripts.
import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { HOOK_EVENTS } from '../../shared/hook-events.ts';
import { listen } from '../../shared/window-events.ts';
import { keepAppsClosed } from './app-links.ts';
import { dispatchEvent, Event } from './builtins.ts';
import { followInput } from './chain.ts';
import { answerForEditors } from './editors.ts';
import { divertIntroductions } from './introductions.ts';
import { markListeners } from './listeners.ts';
import { watchNetwork } from './network.ts';
import { followScrolling } from './scrolling.ts';
import { standInForSystem } from './system.ts';
import { watchTimers } from './timers.ts';
import { markTouchListeners } from './touch.ts';

export default defineUnlistedScript(() => {
  if (!dispatchEvent(new Event(HOOK_EVENTS.present, { cancelable: true }))) return;
  listen(HOOK_EVENTS.present, (probe) => probe.preventDefault());
  answerForEditors();
  followInput();
  followScrolling();
  watchTimers();
  standInForSystem();
  keepAppsClosed();
  markListeners();
  markTouchListeners();
  divertIntroductions();
  // Last, as it throws in a shared tab whose page has a `Worker` of its own.
  watchNetwork();
});
